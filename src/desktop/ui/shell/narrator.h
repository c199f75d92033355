// Tells a screen reader, and the voice if it is on, of each move and each new card.
#pragma once

#include "activities/common/card.h"
#include "chess/rules/line.h"
#include "desktop/services/notices.h"
#include "desktop/services/settings_store.h"
#include "desktop/services/speech.h"

#include <QTimer>
#include <QWidget>

namespace champion::ui {

/// It takes no room. To a screen reader it is a notification, whose name is the latest news.
class Narrator : public QWidget {
    Q_OBJECT

public:
    Narrator(const services::SettingsStore& settings, services::Speech& speech, QWidget* parent);

    /// Speaks of whatever has changed on the board and on the card.
    void follow(const Line& line, const Card& card);

    /// Speaks of a notice once, and not at each step of its progress.
    void follow(const services::Notice* notice);
    void announce(const QString& words);

    /// After the user has tried something. If there is no news, the answer is the same as before.
    void repeat_card_if_silent();

    /// Qt forgets to after its own file dialog, and Orca then ignores the window.
    void report_active_window();

    /// For what a screen reader learns by itself, such as the square under the cursor.
    void speak(const QString& words);

private:
    void tell_screen_reader();

    const services::SettingsStore& settings_;
    services::Speech& speech_;
    std::optional<Key> position_;
    Card card_;
    Message notice_text_;
    QStringList news_;
    QTimer gathering_;
};

} // namespace champion::ui
