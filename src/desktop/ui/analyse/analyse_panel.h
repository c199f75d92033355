// The side panel of Analyse: any game, with the coach's verdicts and the engine's lines.
#pragma once

#include "desktop/services/settings_store.h"
#include "desktop/ui/analyse/evaluation_bar.h"
#include "desktop/ui/analyse/game_page.h"
#include "desktop/ui/shell/tutoring_place.h"

namespace champion::ui {

class AnalysePanel : public TutoringPlace {
    Q_OBJECT

public:
    AnalysePanel(services::AnalyseHost& host, const services::SettingsStore& settings,
                 Document& document, BoardWidget& board, const CommandBar& commands);

    /// `origin` is the file that Save is to write it back to.
    void open(const GameRef& game, const std::optional<Origin>& origin);

    PlaceView view() const override;
    void refresh() override;
    int width_within(int window) const override { return std::clamp(window * 7 / 20, 400, 560); }
    const Document* document() const override { return &document_; }
    bool can_step(input::Step step) const override { return host_.board().can_step(step); }
    void set_in_view(bool is_in_view) override;

private:
    void send(const Input& input) override;

    services::AnalyseHost& host_;
    const services::SettingsStore& settings_;
    Document& document_;
    EvaluationBar* bar_ = new EvaluationBar;
    GamePage* game_;
};

} // namespace champion::ui
