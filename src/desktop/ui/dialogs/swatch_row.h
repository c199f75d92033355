// A row of pictures of which one is chosen.
#pragma once

#include "activities/common/board/choice.h"

#include <QButtonGroup>
#include <QWidget>
#include <vector>

namespace champion::ui {

class SwatchRow : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize picture_size{76, 56};

    SwatchRow(const QString& title, std::vector<board::Choice> choices);

    const std::vector<board::Choice>& choices() const { return choices_; }
    void choose(std::string_view name);
    void show_picture(std::size_t index, const QImage& picture);

signals:
    void chosen(const std::string& name);

private:
    std::vector<board::Choice> choices_;
    QButtonGroup group_;
};

} // namespace champion::ui
