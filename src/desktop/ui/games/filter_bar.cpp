#include "desktop/ui/games/filter_bar.h"

#include "desktop/text/qt_strings.h"
#include "desktop/ui/widgets/controls.h"
#include "desktop/ui/widgets/flow_layout.h"

#include <QDate>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

namespace champion::ui {
namespace {

void show_chip(QPushButton& chip, const QString& name, const QString& value) {
    chip.setText(value.isEmpty() ? name : without_mnemonics(value) + " ×");
    chip.setAccessibleName(value.isEmpty() ? name : FilterBar::tr("%1: %2").arg(name, value));
    chip.setToolTip(value.isEmpty() ? QString() : FilterBar::tr("Take this filter away"));
    set_look(chip, "lit", !value.isEmpty());
}

} // namespace

FilterBar::FilterBar(services::GamesHost& host)
    : host_(host), position_(styled_button({}, "chip")), selection_(styled_button({}, "chip")) {
    auto* flow = new FlowLayout({6, 6});
    setLayout(flow);
    flow->addWidget(selection_);
    connect(selection_, &QPushButton::clicked, this,
            [this] { host_.send(games::event::Select{}); });
    for (const games::Facet facet : games::all_facets) {
        chips_[facet] = styled_button({}, "chip");
        flow->addWidget(chips_[facet]);
        connect(chips_[facet], &QPushButton::clicked, this, [this, facet] { press(facet); });
    }
    flow->addWidget(position_);
    connect(position_, &QPushButton::clicked, this, [this] {
        host_.send(games::event::Explore{filter().position ? Line() : host_.browser().line()});
    });
}

void FilterBar::refresh() {
    const auto& selection = host_.browser().search().selection;
    show_chip(*selection_, tr("From Insights"),
              selection ? translated(selection->name) : QString());
    selection_->setVisible(selection != nullptr);
    for (const games::Facet facet : games::all_facets) {
        show_chip(*chips_[facet], translated(name_of(facet)),
                  translated(describe(filter(), facet)));
    }
    show_chip(*position_, tr("Position"), filter().position ? tr("This position") : QString());
    const bool is_at_start = host_.browser().line().position().key() == Position().key();
    set_obstacle(*position_,
                 is_at_start && !filter().position
                     ? tr("Make some moves on the board, or paste a FEN into the search box.")
                     : QString());
}

void FilterBar::press(games::Facet facet) {
    if (!describe(filter(), facet).empty()) {
        host_.send(games::event::SetFilter{without(filter(), facet)});
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const catalogue::Filter& choice :
         choices_for(filter(), facet, QDate::currentDate().year())) {
        menu->addAction(translated(describe(choice, facet)), this,
                        [this, choice] { host_.send(games::event::SetFilter{choice}); });
    }
    menu->ensurePolished();
    if (!typing_hint(facet).empty()) {
        add_typing(*menu, facet);
    }
    menu->popup(chips_[facet]->mapToGlobal(chips_[facet]->rect().bottomLeft() + QPoint(0, 4)));
    if (auto* box = menu->findChild<QLineEdit*>()) {
        box->setFocus();
    }
}

void FilterBar::add_typing(QMenu& menu, games::Facet facet) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(translated(typing_hint(facet)));
    box->setAccessibleName(translated(name_of(facet)));
    box->setMaxLength(100);
    QLabel* remark = plain_label(tr("Type it, and press Enter."), Type::small);
    remark->setFixedSize(250, 3 * remark->fontMetrics().height() + 2);
    remark->setAlignment(Qt::AlignTop);
    auto* form = new QWidget;
    auto* column = new QVBoxLayout(form);
    column->setContentsMargins(6, 6, 6, 0);
    column->addWidget(box);
    column->addWidget(remark);
    form->setFocusProxy(box);
    form->setFocusPolicy(Qt::StrongFocus);
    auto* row = new QWidgetAction(&menu);
    row->setDefaultWidget(form);
    menu.addAction(row);
    connect(box, &QLineEdit::returnPressed, this, [this, &menu, box, remark, facet] {
        const auto typed = with_typed(filter(), facet, box->text().toStdString());
        if (typed) {
            menu.close();
            host_.send(games::event::SetFilter{*typed});
        } else {
            remark->setText(translated(typed.error()));
            set_look(*remark, "warning", true);
        }
    });
}

} // namespace champion::ui
