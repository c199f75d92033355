#include "desktop/ui/dialogs/graphics_dialog.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/dialogs/swatch_artist.h"
#include "desktop/ui/dialogs/swatch_row.h"
#include "desktop/ui/widgets/controls.h"
#include "graphics/view/background.h"
#include "graphics/view2d/looks.h"
#include "graphics/view3d/looks.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFileDialog>

namespace champion::ui {
namespace {

class GraphicsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GraphicsDialog)

public:
    explicit GraphicsDialog(const CommandContext& context)
        : QDialog(&context.window),
          settings_(context.services.settings),
          pictures_(context.services.pictures),
          photographer_(context.photographer),
          kind_(context.board.view()),
          before_(context.settings()) {
        const bool is_solid = kind_ == profile::View::solid;
        if (is_solid) {
            add_row(tr("Set"), view3d::sets(), &board::Look::set);
            add_row(tr("Material"), view3d::materials(), &board::Look::material);
            add_row(tr("Board"), view3d::boards(), &board::Look::board);
        } else {
            add_row(tr("Set"), view2d::sets(), &board::Look::flat_set);
            add_row(tr("Board"), view2d::boards(), &board::Look::flat_board);
        }
        add_row(tr("Background"), view::backgrounds(), &board::Look::background);
        choices_->addStretch();

        preview_->setAccessibleName(tr("Preview"));
        const int width = std::clamp(context.window.width() - 620, 180, 470);
        preview_->setFixedSize(width, width * 5 / 6);
        auto* halves = new QHBoxLayout;
        halves->setSpacing(20);
        halves->addLayout(choices_);
        halves->addWidget(preview_);
        QVBoxLayout* page = lay_out_dialog(*this, is_solid ? tr("3D Graphics") : tr("2D Graphics"));
        auto* plain = new QCheckBox(tr("16 colours"));
        plain->setChecked(look_of(before_).plain);
        page->addWidget(plain);
        page->addWidget(plain_label(tr("Plain mode, for displays with few colours and for remote "
                                       "desktops. The choices below show when it is off."),
                                    Type::small));
        page->addLayout(halves);
        add_dialog_buttons(*this, tr("Done"));

        connect(plain, &QCheckBox::toggled, this, [&context] { switch_plain_mode(context); });
        connect(this, &QDialog::rejected, this, [this] {
            settings_.change([this](profile::Settings& settings) {
                settings.look = before_.look;
                settings.plain = before_.plain;
            });
        });
        connect(&pictures_, &services::PictureStore::arrived, this, &GraphicsDialog::refresh);
        refresh();
    }

private:
    void add_row(const QString& title, std::vector<board::Choice> choices, LookPart part) {
        auto* row = new SwatchRow(title, std::move(choices));
        choices_->addWidget(row);
        rows_.emplace_back(row, part);
        connect(row, &SwatchRow::chosen, this, [this, part](const std::string& name) {
            if (name == "picture") {
                ask_for_picture();
            } else {
                change([&](board::Look& look) { look = with(look, part, name); });
            }
        });
    }

    /// Another set comes in its own usual material.
    template <typename Look>
    static Look with(Look look, LookPart part, const std::string& name) {
        look.material = part == &board::Look::set ? "" : look.material;
        look.*part = name;
        return look;
    }

    void change(const std::function<void(board::Look&)>& edit) {
        settings_.change([&](profile::Settings& settings) { edit(settings.look); });
        refresh();
    }

    void ask_for_picture() {
        auto* dialog =
            new QFileDialog(this, tr("Choose a Picture"), path_text(settings_.get().look.picture),
                            tr("Pictures (*.png *.jpg *.jpeg *.gif *.bmp *.PNG *.JPG)"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& file) {
            change([&](board::Look& look) {
                look.background = "picture";
                look.picture = file.toStdString();
            });
        });
        connect(dialog, &QDialog::rejected, this, &GraphicsDialog::refresh);
        dialog->open();
    }

    void refresh() {
        view::Look look = look_in_force(settings_.get(), pictures_);
        look.plain = false;
        const SwatchArtist artist(kind_ == profile::View::flat, devicePixelRatioF());
        photographer_.cancel(*this);
        photographer_.take(
            {kind_,
             [artist, look, size = preview_->size()](view::BoardView& view) {
                 return artist.preview(view, look, size);
             },
             this,
             [this](const QImage& picture) { preview_->setPixmap(QPixmap::fromImage(picture)); }});
        for (const auto& [row, part] : rows_) {
            row->choose(part == &board::Look::material ? view3d::material_of(look) : look.*part);
            order_swatches(*row, part, look, artist);
        }
    }

    void order_swatches(SwatchRow& row, LookPart part, const view::Look& look,
                        const SwatchArtist& artist) {
        for (std::size_t index = 0; index < row.choices().size(); ++index) {
            photographer_.take(
                {kind_,
                 [artist, part, changed = with(look, part, row.choices()[index].name)](
                     view::BoardView& view) { return artist.swatch(view, changed, part); },
                 this, [&row, index](const QImage& picture) { row.show_picture(index, picture); }});
        }
    }

    services::SettingsStore& settings_;
    services::PictureStore& pictures_;
    Photographer& photographer_;
    profile::View kind_;
    profile::Settings before_;
    QVBoxLayout* choices_ = new QVBoxLayout;
    QLabel* preview_ = new QLabel;
    std::vector<std::pair<SwatchRow*, LookPart>> rows_;
};

} // namespace

void show_graphics_dialog(const CommandContext& context) {
    (new GraphicsDialog(context))->open();
}

void switch_plain_mode(const CommandContext& context) {
    const bool wanted =
        !look_in_force(context.services.settings.get(), context.services.pictures).plain;
    const bool is_needed = display_has_few_colours();
    context.services.settings.change([&](profile::Settings& settings) {
        settings.plain = wanted ? profile::Plain::on : profile::Plain::off;
        if (wanted == is_needed) {
            settings.plain = profile::Plain::automatic;
        }
    });
    if (is_needed && !wanted) {
        context.services.notices.tell(notice(
            phrase("Graphics", "Few colours"),
            phrase(
                "Graphics",
                "This display has few colours, so the board may look blotchy and the pieces may be "
                "hard to tell apart. Plain Mode, in the Board menu, is made for it."),
            Card::Tone::warning));
    }
}

} // namespace champion::ui
