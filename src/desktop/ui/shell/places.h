// The side panel. It makes each place when it is first wanted, gives the board to one at a time,
// and takes the user from one to another. The game is paused while another place has the board.
#pragma once

#include "desktop/ui/analyse/analyse_document.h"
#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/shell/place.h"

#include <QStackedWidget>

namespace champion::ui {

class AnalysePanel;
class CommandBar;
class EditorPanel;
class GamesPanel;
class LearnPanel;
class PathPanel;
class PlayPanel;
class TrainPanel;

class Places : public QStackedWidget {
    Q_OBJECT

public:
    enum class Name : std::uint8_t { play, learn, train, analyse, games, editor };

    /// Nothing else may be called before this.
    void open(const CommandContext& context, const CommandBar& commands);

    Place& current() const { return *static_cast<Place*>(currentWidget()); }

    /// The window's, or the current place's own.
    BoardWidget& board() const;

    /// For the mark on its tab.
    Name name() const { return name_; }

    /// Analyse takes up the game in Play, unless it holds another that was opened since that
    /// changed or that has changes still to be saved in its file.
    void go_to(Name name);
    void open_lesson(const QString& id);
    void open_guide();
    void open_path(const learn::PathEvent& event);
    void open_training(const train::Event& event);
    void open_insights();
    void open_in_analyse(const GameRef& game, const std::optional<Origin>& origin = {});
    void review_game_in_play();

    /// Opens Analyse on a game with no moves.
    void analyse_from(const Position& start);

    /// Gives Analyse the game that was left unsaved there, without going there.
    void restore_draft();

    /// Opens the editor, which leads back to the place that is showing.
    void set_up(const Position& position, Variant variant, Color seen_by);

    /// Its share of the window's width, or more if its words need it.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

    LearnPanel& learn();
    EditorPanel& editor();

signals:
    void changed();
    void moved_to(champion::ui::Places::Name name);
    void board_added(champion::ui::BoardWidget* board);
    void sounded(champion::Sound sound);

    /// The place has already answered it.
    void move_typed();

private:
    PathPanel& path();
    TrainPanel& train();
    AnalysePanel& analyse();
    GamesPanel& games();
    void open_todays_lesson(const QString& id);
    void list_games(const games::Search& search);
    bool needs_the_processor() const;
    bool is_saving_notes() const;
    void set_play_aside();
    void adopt(Place* place, const services::ActivityHost* host);
    void show_place(Name name, Place& place);
    void press(const Button& button);

    const CommandContext* context_ = nullptr;
    const CommandBar* commands_ = nullptr;
    Name name_ = Name::play;
    Name before_editor_ = Name::play;
    std::optional<AnalyseDocument> analysed_;
    PlayPanel* play_ = nullptr;
    LearnPanel* learn_ = nullptr;
    PathPanel* path_ = nullptr;
    bool is_in_guide_ = false; // Which half of Learn was showing last.
    TrainPanel* train_ = nullptr;
    AnalysePanel* analyse_ = nullptr;
    GamesPanel* games_ = nullptr;
    EditorPanel* editor_ = nullptr;

    // How the game in Play stood when Analyse was given another.
    std::optional<std::pair<std::uint64_t, NodeId>> set_aside_;
};

} // namespace champion::ui
