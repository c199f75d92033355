// Opening and saving games, and remembering which file the present one belongs to.
#pragma once

#include "platform/collection.h"
#include "platform/services.h"

#include <QPointer>
#include <QWidget>

class QMimeData;

namespace champion::ui {

class GameFiles : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t most_recent_files = 8;

    GameFiles(platform::Services& services, QWidget& window);

    /// One game is taken up, and several are shown as a list. The present game stays until then.
    void open(platform::Shelf shelf);

    /// The same for the file that the program was started with, which asks nothing. With a level,
    /// the computer plays against the side to move.
    void open_at_launch(const os::Path& file, std::optional<int> level);

    void open_dialog();
    void open_past_games();
    void paste();

    /// A file or text that was pasted or dropped.
    void open_data(const QMimeData* data);

    /// Takes up the last faulty game, as far as it could be read.
    void open_up_to_fault();

    void save();
    void save_as();

    /// `filter` is as Qt's file dialog takes it.
    void ask_what_to_read(const QString& title, const QString& filter,
                          const std::function<void(const os::Path&)>& read);

    /// Calls `write` with a file that the user has chosen, and agreed to replace if it exists.
    /// `name` is offered, and its suffix says which files are listed.
    void ask_where_to_write(const QString& title, const QString& kind, const QString& name,
                            const std::function<void(const os::Path&)>& write);

    /// With no suffix.
    QString suggested_name() const;

    /// Empty if the game has none.
    QString file_name() const;

signals:
    void file_changed();

private:
    struct Origin {
        os::Path file;
        std::string game;        ///< As it is in the file.
        bool is_history = false; ///< It was over when it was opened.
    };

    void consider_collection();
    void receive(const platform::FetchedGame& fetched);
    void ask_to_take_up(const Game& game, const std::optional<Origin>& origin);
    void take_up(const Game& game, const std::optional<Origin>& origin);
    void write_game_to(const os::Path& file, bool may_replace);
    void remember(const os::Path& file);
    QString usual_folder() const;

    platform::Services& services_;
    QWidget& window_;
    std::unique_ptr<platform::Collection> collection_;
    QPointer<QWidget> list_;
    bool is_listed_ = false;
    bool is_launching_ = false;
    std::optional<int> launch_level_;
    std::optional<Game> faulty_;
    std::optional<Origin> origin_;
};

} // namespace champion::ui
