#include "desktop/ui/shell/profiles.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/dialogs/question.h"
#include "desktop/ui/games/library_dialogs.h"
#include "desktop/ui/widgets/theme.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QMenu>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace champion::ui {
namespace {

class ProfileButton : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(ProfileButton)

public:
    explicit ProfileButton(const services::ProfileKeeper& profiles) : profiles_(profiles) {
        setObjectName("profile-button");
        setFixedSize(30, 26);
        setFocusPolicy(Qt::TabFocus);
        connect(&profiles, &services::ProfileKeeper::changed, this, &ProfileButton::refresh);
        refresh();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRect disc(width() - 25, 1, 24, 24);
        const QString name = translated(profiles_.name_of(profiles_.current()));
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(theme().text, 2) : Qt::NoPen);
        const std::array colours{theme().accent, theme().advice, theme().inaccuracy,
                                 theme().warning};
        painter.setBrush(
            colours[(static_cast<std::size_t>(profiles_.current()) - 1) % colours.size()]);
        painter.drawEllipse(disc);
        painter.setPen(theme().on_accent);
        painter.setFont(font_for(Type::label));
        painter.drawText(
            disc, Qt::AlignCenter,
            name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary())
                .toUpper());
    }

private:
    void refresh() {
        setAccessibleName(
            tr("Profile: %1").arg(translated(profiles_.name_of(profiles_.current()))));
        setAccessibleDescription(tr("Change the profile")); // Or the tool tip's markup is read out.
        setToolTip("<qt>" + accessibleName().toHtmlEscaped());
        update();
    }

    const services::ProfileKeeper& profiles_;
};

std::string as_name(const std::string& typed) {
    constexpr qsizetype longest = 40;
    return to_qt(typed).simplified().left(longest).toStdString();
}

/// The window looks and sounds the same, and finds the same engines. All else starts afresh.
profile::Settings settings_for_newcomer(profile::Settings settings, const std::string& name) {
    const profile::Settings fresh;
    settings.seating = {.names = {name, ""}};
    settings.conditions = fresh.conditions;
    settings.preferences = fresh.preferences;
    settings.coaching_when_on = fresh.coaching_when_on;
    settings.rating = fresh.rating;
    settings.recent_files = fresh.recent_files;
    settings.is_welcomed = false;
    return settings;
}

} // namespace

QWidget* profile_button(const services::ProfileKeeper& profiles, QMenu& menu) {
    auto* button = new ProfileButton(profiles);
    QObject::connect(button, &QAbstractButton::clicked, &menu, [button, &menu] {
        menu.popup(button->mapToGlobal(button->rect().bottomRight()) -
                   QPoint(menu.sizeHint().width(), -4));
    });
    return button;
}

void ask_for_new_profile(const CommandContext& context) {
    ask_for_name(context.window, ProfileButton::tr("Add a Profile"), {},
                 [&context](const std::string& typed) {
                     context.services.profiles.add(
                         as_name(typed), settings_for_newcomer(context.settings(), as_name(typed)));
                 });
}

void ask_for_profile_name(const CommandContext& context) {
    services::ProfileKeeper& profiles = context.services.profiles;
    ask_for_name(context.window, ProfileButton::tr("Rename This Profile"),
                 translated(profiles.name_of(profiles.current())),
                 [&context](const std::string& typed) {
                     context.services.profiles.rename(as_name(typed));
                     context.services.settings.change([&](profile::Settings& settings) {
                         settings.seating.names[0] = as_name(typed);
                     });
                 });
}

void ask_to_remove_profile(const CommandContext& context) {
    services::ProfileKeeper& profiles = context.services.profiles;
    ask(context.window,
        ProfileButton::tr("Remove %1?").arg(translated(profiles.name_of(profiles.current()))),
        ProfileButton::tr(
            "The profile leaves the list. Its games and progress stay on the disk, in %1.")
            .arg(path_text(profiles.folders().data)),
        {{ProfileButton::tr("Remove"), [&profiles] { profiles.remove(profiles.current()); }}});
}

} // namespace champion::ui
