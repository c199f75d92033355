// The explorer, as Games and Analyse both show it: a choice of games, a book or a rating, and what
// is played there in the position on the board.
#pragma once

#include "desktop/ui/commands/command_context.h"
#include "desktop/ui/games/move_tally.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;

namespace champion::ui {

class ExplorerView : public QWidget {
    Q_OBJECT

public:
    /// In Games it is about the games that are listed. Elsewhere it offers each collection too, and
    /// a link to the games. Beside a repertoire it starts with players of the user's rating.
    enum class Home : std::uint8_t { games, elsewhere, repertoire };

    ExplorerView(const CommandContext& context, Home home);

    /// With an `obstacle`, it says only that.
    void show_position(const Line& game, const QString& obstacle = {});

signals:
    void move_chosen(champion::Move move);
    void games_wanted(const champion::games::Search& search);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// What is listed in Games, a whole shelf, a book, or people of the rating beside it.
    using Choice =
        std::variant<std::monostate, games::Shelf, os::Path, services::Explorer::Players>;

    std::vector<std::pair<QString, Choice>> choices() const;
    Choice usual_choice() const;
    void choose(int index);
    void refresh();
    void show_answer();

    const CommandContext& context_;
    Home home_;
    services::Explorer* explorer_;
    QComboBox* source_;
    QSpinBox* rating_;
    QPushButton* games_;
    MoveTally* moves_ = new MoveTally;
    QLabel* remark_;
    std::vector<std::pair<QString, Choice>> offered_;
    std::optional<Choice> chosen_; // By the user.
    Line game_;
    QString obstacle_;
    std::optional<MoveStyle> shown_in_; // Empty while the table lags behind the answer.
};

} // namespace champion::ui
