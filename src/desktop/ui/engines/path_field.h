// A line of text, with a button that looks for a folder or a file if it is to name one.
#pragma once

#include "desktop/ui/widgets/controls.h"

#include <QLineEdit>

namespace champion::ui {

class PathField : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { text, file, folder };

    PathField(Kind kind, const QString& name);

    QLineEdit& edit() const { return *edit_; }

private:
    QLineEdit* edit_ = new QLineEdit;
};

} // namespace champion::ui
