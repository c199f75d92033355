#include "desktop/ui/dialogs/pace_dialog.h"

#include "chess/notation/uci_move.h"
#include "chess/rules/line.h"
#include "desktop/ui/board/looks.h"
#include "desktop/ui/widgets/controls.h"

#include <QCoreApplication>
#include <QSlider>

namespace champion::ui {
namespace {

class PaceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PaceDialog)

public:
    explicit PaceDialog(const CommandContext& context)
        : QDialog(&context.window), settings_(context.services.settings) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setAccessibleName(tr("Rate of Movement"));
        slider->setRange(0, static_cast<int>(profile::Settings::slowest_pace / step));
        slider->setPageStep(5);
        slider->setMinimumHeight(22);
        slider->setValue(static_cast<int>(settings_.get().pace / step));
        auto* ends = new QHBoxLayout;
        ends->addWidget(plain_label(tr("Instant"), Type::small));
        ends->addStretch();
        ends->addWidget(plain_label(tr("Slow"), Type::small));

        preview_->setFixedSize(320, 320);
        preview_->setEnabled(false);
        preview_->set_look(
            look_in_force(context.services.settings.get(), context.services.pictures));
        preview_->show_coordinates(false);
        QVBoxLayout* column = lay_out_dialog(*this, tr("Rate of Movement"));
        column->addWidget(preview_);
        column->addWidget(slider);
        column->addLayout(ends);
        add_dialog_buttons(*this, tr("Done"), false);
        slider->setFocus();

        connect(slider, &QSlider::valueChanged, this, [this](int steps) {
            settings_.change([&](profile::Settings& settings) { settings.pace = steps * step; });
        });
        connect(&next_move_, &QTimer::timeout, this, &PaceDialog::play_next_move);
        preview_->show_state(board::board_state_of(Position(), Move{}));
        next_move_.start(400ms);
    }

private:
    static constexpr Duration step = 20ms;

    void play_next_move() {
        constexpr std::array moves{"e2e4", "e7e5", "g1f3", "b8c6", "f1b5",
                                   "a7a6", "b5c6", "d7c6", "e1g1"};
        Move move{};
        if (const std::size_t played = line_.moves().size(); played < moves.size()) {
            move = *parse_uci_move(line_.position(), moves[played]);
            line_.play(move);
        } else {
            line_ = Line();
        }
        const Duration pace = settings_.get().pace;
        preview_->set_pace(pace);
        preview_->show_state(board::board_state_of(line_.position(), move));
        next_move_.start(pace * 3 / 2 + 450ms);
    }

    services::SettingsStore& settings_;
    BoardWidget* preview_ = new BoardWidget;
    Line line_;
    QTimer next_move_;
};

} // namespace

void show_pace_dialog(const CommandContext& context) {
    (new PaceDialog(context))->open();
}

} // namespace champion::ui
