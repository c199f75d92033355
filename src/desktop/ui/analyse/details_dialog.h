// The facts at the top of a score sheet: the players, the event, the date and the result.
#pragma once

#include "activities/analyse/notebook.h"
#include "desktop/ui/widgets/controls.h"

class QLineEdit;

namespace champion::ui {

/// As PGN writes dates, from one that is typed as "2026-03-12", "12.3.2026", "12 March 2026",
/// "2026" or in the user's own way. Empty if it is none of these.
std::optional<QString> pgn_date(const QString& typed);

class DetailsDialog : public QDialog {
    Q_OBJECT

public:
    DetailsDialog(const analyse::Notebook& notebook, QWidget* parent);

    /// Every tag that the user has left alone is as it was.
    analyse::edit::Details details() const;
    void accept() override;

private:
    QLineEdit* add_field(const char* tag, const QString& name);

    Tags tags_;
    std::optional<Color> user_;
    std::map<std::string, QLineEdit*> fields_; // By tag.
    Segments* result_;
    Segments* side_;
    QLabel* fault_ = plain_label();
};

} // namespace champion::ui
