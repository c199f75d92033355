#include "ui/narrator.h"

#include "platform/words.h"
#include "play/narration.h"

#include <QAccessibleWidget>

namespace champion::ui {
namespace {

QAccessibleInterface* as_notification(const QString& /*name*/, QObject* object) {
    auto* narrator = qobject_cast<Narrator*>(object);
    return narrator != nullptr ? new QAccessibleWidget(narrator, QAccessible::Notification)
                               : nullptr;
}

} // namespace

Narrator::Narrator(platform::Services& services, QWidget* parent)
    : QWidget(parent), services_(services) {
    QAccessible::installFactory(as_notification);
    setFixedSize(1, 1);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void Narrator::follow_match() {
    const play::Match& match = services_.host.match();
    const GameTree& tree = match.game().tree;
    const NodeId node = match.viewed();
    const Key position = tree.position_at(node).key();
    Message news;
    if (position_ && position_ != position) {
        const bool went_on = node != NodeId::root && tree.parent(node) == node_;
        if (node == NodeId::root) {
            news = phrase("Narration", "The starting position.");
        } else {
            news = (went_on ? Message() : phrase("Narration", "Now after this move.")) +
                   play::narrate(tree.position_at(tree.parent(node)), tree.move(node));
        }
    }
    position_ = position;
    node_ = node;
    const play::Card card = match.card().value_or(play::Card());
    if (std::exchange(card_text_, card.text) != card.text && !card.text.empty()) {
        news = news + phrase("Narration", "%1: %2").with(card.heading, card.text);
    }
    if (!news.empty()) {
        announce(platform::translated(news));
    }
}

void Narrator::announce(const QString& words) {
    setAccessibleName(words);
    // Orca reads a notification when it is shown, and other readers on an alert.
    for (const QAccessible::Event kind : {QAccessible::ObjectShow, QAccessible::Alert}) {
        QAccessibleEvent event(this, kind);
        QAccessible::updateAccessibility(&event);
    }
    speak(words);
}

void Narrator::speak(const QString& words) {
    if (services_.settings.get().speech) {
        services_.voice.say(words);
    }
}

} // namespace champion::ui
