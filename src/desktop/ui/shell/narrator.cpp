#include "desktop/ui/shell/narrator.h"

#include "activities/common/narration.h"
#include "desktop/text/qt_strings.h"

#include <QAccessibleWidget>

namespace champion::ui {
namespace {

QAccessibleInterface* as_notification(const QString& /*name*/, QObject* object) {
    auto* narrator = qobject_cast<Narrator*>(object);
    return narrator != nullptr ? new QAccessibleWidget(narrator, QAccessible::Notification)
                               : nullptr;
}

Message words_of(const Card& card) {
    return phrase("Narration", "%1: %2").with(card.heading, card.text);
}

} // namespace

Narrator::Narrator(const services::SettingsStore& settings, services::Speech& speech,
                   QWidget* parent)
    : QWidget(parent), settings_(settings), speech_(speech) {
    QAccessible::installFactory(as_notification);
    setFixedSize(1, 1);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    // Orca drops an announcement that comes amid other events, or just before another.
    gathering_.setInterval(300ms);
    gathering_.setSingleShot(true);
    connect(&gathering_, &QTimer::timeout, this, &Narrator::tell_screen_reader);
}

void Narrator::follow(const Line& line, const Card& card) {
    const Key position = line.position().key();
    Message news;
    if (position_ && position_ != position) {
        if (line.moves().empty()) {
            news = phrase("Narration", "The starting position.");
        } else {
            const Position before = line.first(line.moves().size() - 1).position();
            news = (before.key() == position_ ? Message()
                                              : phrase("Narration", "Now after this move.")) +
                   narrate(before, line.moves().back());
        }
    }
    position_ = position;
    if (std::exchange(card_, card).text != card.text && !card.text.empty()) {
        news = news + words_of(card);
    }
    if (!news.empty()) {
        announce(translated(news));
    }
}

void Narrator::follow(const services::Notice* notice) {
    const Card card = notice != nullptr && !notice->progress ? notice->card : Card();
    if (std::exchange(notice_text_, card.text) != card.text && !card.text.empty()) {
        announce(translated(words_of(card)));
    }
}

void Narrator::repeat_card_if_silent() {
    if (news_.empty() && !card_.text.empty()) {
        announce(translated(words_of(card_)));
    }
}

void Narrator::announce(const QString& words) {
    constexpr qsizetype most_kept = 4; // Whoever runs through a game wants only its last moves.
    news_ << words;
    news_ = news_.last(std::min(news_.size(), most_kept));
    gathering_.start();
    speak(words);
}

void Narrator::tell_screen_reader() {
    setAccessibleName(std::exchange(news_, {}).join(' '));
    // Orca reads a notification when it is shown, and other readers on an alert.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(this, kind);
        QAccessible::updateAccessibility(&event);
    }
}

void Narrator::report_active_window() {
    if (isActiveWindow()) {
        QAccessible::State changed;
        changed.active = true;
        QAccessibleStateChangeEvent event(window(), changed);
        QAccessible::updateAccessibility(&event);
    }
}

void Narrator::speak(const QString& words) {
    if (settings_.get().speech) {
        speech_.say(words);
    }
}

} // namespace champion::ui
