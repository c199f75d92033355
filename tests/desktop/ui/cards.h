// Reading the cards in a window, where a report of progress must not pass for an outcome.
#pragma once

#include "desktop/ui/shell/notice_view.h"
#include "window_support/waiting.h"

#include <QDebug>
#include <algorithm>

namespace champion::ui {

/// Work that is under way is shown by a notice with a bar, or with an offer to cancel it.
inline bool is_of_progress(const services::Notice* notice) {
    return notice != nullptr &&
           (notice->progress ||
            std::ranges::count(notice->card.buttons, Button(CardButton::cancel)) > 0);
}

enum class Telling { outcome, progress };

/// Waits for a card of that kind with the words. If none comes, the log has those that did.
inline bool shows_card(const QWidget& window, const services::Notices& notices, Telling wanted,
                       const QString& words) {
    const bool is_shown = test::eventually([&] {
        return std::ranges::any_of(window.findChildren<CardView*>(), [&](const CardView* card) {
            const bool tells_progress = qobject_cast<const NoticeView*>(card) != nullptr &&
                                        is_of_progress(notices.current());
            return card->isVisible() && card->accessibleDescription().contains(words) &&
                   tells_progress == (wanted == Telling::progress);
        });
    });
    if (!is_shown) {
        for (const CardView* card : window.findChildren<CardView*>()) {
            if (card->isVisible()) {
                qWarning() << "A card says" << card->accessibleDescription();
            }
        }
    }
    return is_shown;
}

} // namespace champion::ui
