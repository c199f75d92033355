#include "desktop/ui/analyse/details_dialog.h"

#include "desktop/text/qt_strings.h"

#include <QDate>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace champion::ui {
namespace {

constexpr int neither_side = 2; // After the two colours.

/// In the order of their buttons.
constexpr std::array offered_results{Result::white_wins, Result::draw, Result::black_wins,
                                     Result::unfinished};

} // namespace

std::optional<QString> pgn_date(const QString& typed) {
    const QString text = typed.simplified();
    static const QRegularExpression partial(R"(^(\d{4})(?:[.-](0[1-9]|1[0-2]|\?\?)(?:\.\?\?)?)?$)");
    if (const auto parts = partial.match(text); parts.hasMatch()) {
        return parts.captured(1) + '.' + (parts.captured(2).isEmpty() ? "??" : parts.captured(2)) +
               ".??";
    }
    const QString local =
        QLocale().dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy");
    for (const QString& format :
         QStringList{"yyyy-M-d", "yyyy.M.d", "yyyy/M/d", local, "d.M.yyyy", "d/M/yyyy",
                     "d MMMM yyyy", "d MMM yyyy", "MMMM d, yyyy"}) {
        if (const QDate date = QLocale().toDate(text, format); date.isValid()) {
            return date.toString("yyyy.MM.dd");
        }
    }
    return std::nullopt;
}

DetailsDialog::DetailsDialog(const analyse::Notebook& notebook, QWidget* parent)
    : QDialog(parent),
      tags_(notebook.game().tags),
      user_(notebook.user()),
      result_(new Segments({"1–0", "½–½", "0–1", tr("Unfinished")})),
      side_(new Segments({tr("White"), tr("Black"), tr("Neither")})) {
    QVBoxLayout* column = lay_out_dialog(*this, tr("Game Details"));
    auto* grid = new QGridLayout;
    const auto add_row = [&](const char* tag, const QString& name, const char* beside,
                             const QString& its_name) {
        const int row = grid->rowCount();
        grid->addWidget(plain_label(name), row, 0);
        grid->addWidget(add_field(tag, name), row, 1);
        grid->addWidget(plain_label(its_name), row, 2);
        grid->addWidget(add_field(beside, its_name), row, 3);
    };
    add_row("White", tr("White"), "WhiteElo", tr("Rating"));
    add_row("Black", tr("Black"), "BlackElo", tr("Rating"));
    add_row("Event", tr("Event"), "Round", tr("Round"));
    add_row("Site", tr("Site"), "Date", tr("Date"));
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(3, 1);
    for (const auto& [tag, name] : {std::pair("WhiteElo", tr("White's rating")),
                                    std::pair("BlackElo", tr("Black's rating"))}) {
        fields_[tag]->setValidator(
            new QRegularExpressionValidator(QRegularExpression(R"(\d{0,4})"), this));
        fields_[tag]->setAccessibleName(name);
    }
    fields_["Date"]->setPlaceholderText(QDate::currentDate().toString(Qt::ISODate));
    column->addLayout(grid);
    column->addWidget(caption_label(tr("Result")));
    column->addWidget(result_);
    column->addWidget(caption_label(tr("You played")));
    column->addWidget(side_);
    fault_->setProperty("warning", true);
    column->addWidget(fault_);
    add_dialog_buttons(*this, tr("Apply"));
    setMinimumWidth(560);

    result_->choose(static_cast<int>(std::ranges::find(offered_results, notebook.game().result) -
                                     offered_results.begin()));
    side_->choose(user_ ? static_cast<int>(*user_) : neither_side);
    fields_["White"]->setFocus();
}

QLineEdit* DetailsDialog::add_field(const char* tag, const QString& name) {
    auto* field = fields_[tag] = new QLineEdit(to_qt(tags_.known(tag)));
    field->setAccessibleName(name);
    field->setCursorPosition(0);
    return field;
}

void DetailsDialog::accept() {
    QLineEdit& date = *fields_["Date"];
    const bool is_left_alone = date.text() == to_qt(tags_.known("Date"));
    if (is_left_alone || date.text().trimmed().isEmpty() || pgn_date(date.text())) {
        QDialog::accept();
        return;
    }
    fault_->setText(tr("That is not a date. Write it as %1, or give only the year.")
                        .arg(date.placeholderText()));
    date.setFocus();
    date.selectAll();
}

analyse::edit::Details DetailsDialog::details() const {
    analyse::edit::Details details{tags_, offered_results[result_->chosen()]};
    for (const auto& [tag, field] : fields_) {
        const QString text = field->text().simplified().left(255);
        if (field->text() == to_qt(tags_.known(tag))) {
            continue;
        }
        if (text.isEmpty()) {
            details.tags.erase(tag);
        } else {
            details.tags.set(tag,
                             (tag == "Date" ? pgn_date(text).value_or(text) : text).toStdString());
        }
    }
    const auto user = side_->chosen() == neither_side ? std::nullopt
                                                      : std::optional(both_colors[side_->chosen()]);
    if (user != user_) {
        set_users_side(details.tags, user);
    }
    return details;
}

} // namespace champion::ui
