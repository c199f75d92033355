// Shows a card: a heading, a sentence or two, and links for what it offers.
#pragma once

#include "activities/common/card.h"
#include "desktop/ui/widgets/flow_layout.h"
#include "desktop/ui/widgets/paragraph.h"
#include "desktop/ui/widgets/theme.h"

#include <QLabel>
#include <optional>

namespace champion::ui {

// The colours of a card and of its heading.
QColor Theme::* fill_of(Card::Tone tone);
QColor Theme::* ink_of(Card::Tone tone);

class CardView : public QWidget {
    Q_OBJECT

public:
    explicit CardView(QWidget* parent = nullptr);

    /// For a card that fills a page of a fixed size. Its first offer is a real button, and not a
    /// link.
    void fill_page();

    /// Hides itself if there is none.
    void show_card(const std::optional<Card>& card);

signals:
    void accepted(const Button& button);
    void lesson_wanted(const QString& id);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* panel, QEvent* event) override;

private:
    void make_buttons();
    void style_heading();
    void keep_to_spare_room();

    std::optional<Card> card_;
    QLabel* heading_;
    Paragraph* text_;
    FlowLayout* buttons_;
    bool stresses_first_ = false;
};

} // namespace champion::ui
