#include "desktop/ui/dialogs/history_dialog.h"

#include "chess/notation/uci_move.h"
#include "chess/rules/line.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QRadioButton>

namespace champion::ui {
namespace {

/// A short game with a capture, a check and a mate.
QString sample_in(MoveStyle style) {
    Line line;
    for (const char* move : {"e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7"}) {
        line.play(*parse_uci_move(line.position(), move));
    }
    return to_qt(numbered_moves(line.start(), line.moves(), style));
}

class HistoryDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(HistoryDialog)

public:
    explicit HistoryDialog(const CommandContext& context)
        : QDialog(&context.window), settings_(context.services.settings) {
        const MoveStyle before = settings_.get().move_style;
        column_ = lay_out_dialog(*this, tr("Move History"));
        column_->addWidget(caption_label(tr("Notation")));
        add_choice(tr("&Coordinate (g1-f3)"), Notation::coordinate);
        add_choice(tr("&Standard (Ng1-f3)"), Notation::standard);
        add_choice(tr("&Abbreviated (Nf3)"), Notation::abbreviated);
        column_->addWidget(caption_label(tr("Signs")));
        add_switch(tr("Classic &marks (: and ++)"), &MoveStyle::classic_marks);
        add_switch(tr("&Figurines"), &MoveStyle::figurines);
        column_->addWidget(caption_label(tr("Example")));
        sample_->setText(sample_in(before));
        sample_->setFixedHeight(2 * sample_->fontMetrics().lineSpacing() + 4);
        sample_->setAlignment(Qt::AlignTop);
        column_->addWidget(sample_);
        add_dialog_buttons(*this, tr("Done"));
        setMinimumWidth(400);
        connect(this, &QDialog::rejected, this,
                [this, before] { change([&](MoveStyle& style) { style = before; }); });
    }

private:
    void add_choice(const QString& label, Notation notation) {
        auto* choice = new QRadioButton(label);
        choice->setChecked(settings_.get().move_style.notation == notation);
        column_->addWidget(choice);
        connect(choice, &QRadioButton::toggled, this, [this, notation](bool is_on) {
            change([&](MoveStyle& style) { style.notation = is_on ? notation : style.notation; });
        });
    }

    void add_switch(const QString& label, bool MoveStyle::* part) {
        auto* box = new QCheckBox(label);
        box->setChecked(settings_.get().move_style.*part);
        column_->addWidget(box);
        connect(box, &QCheckBox::toggled, this, [this, part](bool is_on) {
            change([&](MoveStyle& style) { style.*part = is_on; });
        });
    }

    void change(const std::function<void(MoveStyle&)>& edit) {
        settings_.change([&](profile::Settings& settings) { edit(settings.move_style); });
        sample_->setText(sample_in(settings_.get().move_style));
    }

    services::SettingsStore& settings_;
    QVBoxLayout* column_ = nullptr;
    QLabel* sample_ = plain_label();
};

} // namespace

void show_history_dialog(const CommandContext& context) {
    (new HistoryDialog(context))->open();
}

} // namespace champion::ui
