#include "desktop/ui/play/opponent_dialog.h"

#include "chess/rules/names.h"
#include "desktop/text/qt_strings.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace champion::ui {
namespace {

constexpr int neither = 2; // After the two colours.

} // namespace

OpponentDialog::OpponentDialog(const play::Seating& seating, bool has_borrowed_names,
                               services::SettingsStore& settings, services::EngineRoster& roster,
                               QWidget* parent)
    : QDialog(parent),
      first_player_(seating.first_player),
      against_computer_(seating.against_computer),
      has_borrowed_names_(has_borrowed_names),
      computer_(new Segments({tr("White"), tr("Black"), tr("Neither")})),
      level_(new LevelSlider(seating, settings, roster)),
      engine_(new QComboBox) {
    QVBoxLayout* column = lay_out_dialog(*this, tr("Opponent"));
    column->addWidget(caption_label(tr("Names")));
    column->addLayout(make_names(seating));
    column->addWidget(caption_label(tr("The computer plays")));
    column->addWidget(computer_);
    column->addWidget(level_);
    column->addWidget(caption_label(tr("Engine")));
    column->addLayout(make_engines(roster.others(), seating.engine));
    add_dialog_buttons(*this, tr("Apply"));
    setMinimumWidth(420);

    computer_->choose(seating.against_computer ? static_cast<int>(~seating.first_player) : neither);
    connect(computer_, &Segments::changed, this, &OpponentDialog::reseat);
    refresh();
}

play::Seating OpponentDialog::seating() const {
    const auto name = [this](Color side) {
        return names_[side]->text().simplified().toStdString();
    };
    return level_->applied_to({first_player_,
                               {name(first_player_), name(~first_player_)},
                               against_computer_,
                               play::gentle_level,
                               engine_->currentData().toString().toStdString()});
}

QLayout* OpponentDialog::make_names(const play::Seating& seating) {
    auto* grid = new QGridLayout;
    for (const Color side : both_colors) {
        const QString colour = translated(name_of(side));
        names_[side] = new QLineEdit(to_qt(seating.name_of(side)));
        names_[side]->setMaxLength(200);
        names_[side]->setAccessibleName(colour);
        grid->addWidget(plain_label(colour), static_cast<int>(side), 0);
        grid->addWidget(names_[side], static_cast<int>(side), 1);
    }
    QPushButton* swap = styled_button(tr("Swap"), "plain");
    grid->addWidget(swap, 0, 2, 2, 1);
    connect(swap, &QPushButton::clicked, this, [this] {
        swap_colours();
        if (against_computer_) {
            computer_->choose(static_cast<int>(~first_player_));
        }
        refresh();
    });
    return grid;
}

QLayout* OpponentDialog::make_engines(const std::vector<std::string>& engines,
                                      const std::string& chosen) {
    engine_->setAccessibleName(tr("Engine"));
    engine_->addItem(tr("Champion (our own)"), QString());

    for (const std::string& path : engines) {
        choose_engine(path);
    }
    choose_engine(chosen);
    connect(engine_, &QComboBox::currentIndexChanged, this,
            [this] { level_->choose_engine(engine_->currentData().toString().toStdString()); });

    QPushButton* browse = styled_button(tr("Other…"), "plain");
    connect(browse, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Choose a UCI Engine"));
        dialog->setFileMode(QFileDialog::ExistingFile);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QFileDialog::fileSelected, this,
                [this](const QString& file) { choose_engine(file.toStdString()); });
        dialog->open();
    });
    auto* row = new QHBoxLayout;
    row->addWidget(engine_, 1);
    row->addWidget(browse);
    return row;
}

void OpponentDialog::choose_engine(const std::string& path) {
    const QString text = path_text(path);
    if (!path.empty() && engine_->findData(text) < 0) {
        engine_->addItem(QFileInfo(text).fileName(), text);
    }
    engine_->setCurrentIndex(path.empty() ? 0 : engine_->findData(text));
}

void OpponentDialog::swap_colours() {
    const QString white = names_[Color::white]->text();
    names_[Color::white]->setText(names_[Color::black]->text());
    names_[Color::black]->setText(white);
    first_player_ = ~first_player_;
}

/// A name stays with its player, whatever their colour, and leaves the table with them.
void OpponentDialog::reseat() {
    const bool against_computer = computer_->chosen() != neither;
    if (against_computer && both_colors[computer_->chosen()] == first_player_) {
        if (has_borrowed_names_ && !against_computer_) { // The user is neither of those two.
            first_player_ = ~first_player_;
        } else {
            swap_colours();
        }
    }
    if (std::exchange(against_computer_, against_computer) != against_computer) {
        QLineEdit& opponent = *names_[~first_player_];
        opponent.setText(std::exchange(absent_name_, opponent.text()));
    }
    refresh();
}

void OpponentDialog::refresh() {
    play::Seating unnamed = seating();
    unnamed.names = {};
    const QString why = unnamed.against_computer ? "" : tr("The computer is not playing.");
    set_obstacle(*level_, why);
    set_obstacle(*engine_, why);
    for (const Color side : both_colors) {
        names_[side]->setPlaceholderText(translated(play::shown_name(unnamed, side)));
    }
}

} // namespace champion::ui
