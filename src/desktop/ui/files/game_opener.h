// Opens games from files, the clipboard and the past games. A position, and an unfinished game of
// our own, go to Play. Any other game goes to Analyse, and leaves the game in progress alone.
#pragma once

#include "desktop/services/collection.h"
#include "desktop/services/match_host.h"
#include "desktop/services/settings_store.h"
#include "desktop/ui/files/game_saver.h"

#include <QPointer>
#include <QWidget>

class QMimeData;

namespace champion::ui {

class GameOpener : public QObject {
    Q_OBJECT

public:
    GameOpener(services::MatchHost& host, const services::SettingsStore& settings,
               services::Notices& notices, Document& play, const FileChooser& chooser,
               QWidget& window);

    /// One game is taken up, and several are shown as a list. The present game stays until then.
    void open(services::GameSource source);

    /// The same for the file that the program was started with, which asks nothing. With a level,
    /// the computer plays against the side to move. `is_to_play` takes any game to Play.
    void open_at_launch(services::GameSource source, std::optional<int> level, bool is_to_play);

    void open_dialog();
    void paste();

    /// A file or text that was pasted or dropped.
    void open_data(const QMimeData* data);

    /// While Analyse is showing, a position opens there, and so does any game that is pasted.
    void keep_positions_out_of_play(bool keeps) { keeps_positions_ = keeps; }

    /// The game before (-1) or after (1) the one that was last opened, in the same file or list.
    bool has_neighbour(int direction) const;
    void open_neighbour(int direction);

    /// Takes up the last faulty game, as far as it could be read.
    void open_up_to_fault();

    /// Asks which encoding the file that was last opened is in, and opens it again.
    void reopen_with_encoding();
    bool has_opened_a_file() const { return last_file_.has_value(); }

signals:
    void taken_up();
    void analysis_wanted(const champion::GameRef& game,
                         const std::optional<champion::ui::Origin>& origin);

private:
    void read(services::GameSource source);
    bool belongs_in_play(const Game& game) const;
    void consider_collection();
    void receive(const services::FetchedGame& fetched);
    void ask_to_take_up(const Game& game, const std::optional<Origin>& origin,
                        const std::string& past_id);
    void take_up(const Game& game, const std::optional<Origin>& origin);
    void seat_players(play::Record& record) const;
    void offer_other_encoding();
    void tell_of_irregular_result(const Game& game);

    services::MatchHost& host_;
    const services::SettingsStore& settings_;
    services::Notices& notices_;
    Document& play_;
    const FileChooser& chooser_;
    QWidget& window_;
    std::unique_ptr<services::Collection> collection_;
    QPointer<QWidget> list_;
    bool is_listed_ = false;
    bool is_launching_ = false;
    bool is_to_play_ = false;
    bool keeps_positions_ = false;
    bool is_leafing_ = false; // From one game of a list to the next.
    std::optional<int> launch_level_;
    std::optional<Game> faulty_;
    std::optional<services::GameSource> last_file_;
};

} // namespace champion::ui
