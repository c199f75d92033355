// The side panel while a game is played: both players, the moves, the card and the move box.
#pragma once

#include "desktop/services/match_host.h"
#include "desktop/services/settings_store.h"
#include "desktop/ui/commands/command.h"
#include "desktop/ui/play/opening_label.h"
#include "desktop/ui/play/player_card.h"
#include "desktop/ui/shell/place.h"
#include "desktop/ui/widgets/card_view.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/move_list_view.h"

namespace champion::ui {

class CommandBar;
class WelcomeView;

class PlayPanel : public Place {
    Q_OBJECT

public:
    PlayPanel(services::MatchHost& host, const services::SettingsStore& settings,
              services::EngineRoster& roster, Document& document, BoardWidget& board,
              const CommandBar& commands, WelcomeView* welcome);

    PlaceView view() const override;
    void refresh() override;
    MoveBox* move_box() override { return move_box_; }
    void take_gesture(board::Gesture gesture) override;
    void take_promotion(Role role) override { host_.send(input::Promote{role}); }
    void cancel() override { host_.send(input::Cancel{}); }
    bool can_step(input::Step step) const override {
        return host_.match().permissions().allows(step);
    }
    void step(input::Step step) override { host_.send(step); }
    void take_touch(Square square, bool is_adjusting) override {
        host_.send(play::event::Touch{square, is_adjusting});
    }
    const Document* document() const override { return &document_; }
    bool notify(const Card& card) override {
        host_.send(input::Notify{card});
        return true;
    }
    void set_in_view(bool is_in_view) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void press(const Button& button);
    QWidget* make_history(const CommandBar& commands);
    QLayout* make_buttons(const CommandBar& commands);
    bool is_cramped() const;
    void fit_history();
    QString terms() const;
    PlayerFacts facts_about(Color side) const;
    QString status_of(Color side) const;
    QString typing_hint() const;

    services::MatchHost& host_;
    const services::SettingsStore& settings_;
    services::EngineRoster& roster_;
    const Document& document_;
    PlayerCard* far_player_ = new PlayerCard;
    PlayerCard* near_player_ = new PlayerCard;
    MoveListView* moves_ = new MoveListView;
    QLabel* terms_ = plain_label({}, Type::small);
    QLabel* unrated_ = plain_label({}, Type::small);
    OpeningLabel* opening_ = new OpeningLabel;
    CardView* card_ = new CardView;
    MoveBox* move_box_;
    WelcomeView* welcome_;
    QWidget* tools_ = new QWidget;
    QWidget* history_;
    std::vector<QWidget*> casual_buttons_;
    QAbstractButton* coach_button_ = nullptr;
    QAbstractButton* clock_button_ = nullptr;
};

} // namespace champion::ui
