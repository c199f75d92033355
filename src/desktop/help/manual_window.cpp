#include "desktop/help/manual_window.h"

#include "desktop/help/location_list.h"
#include "desktop/help/page_view.h"
#include "desktop/help/tinted_icon.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QScrollBar>
#include <QToolButton>

namespace champion::help {
namespace {

constexpr QSize preferred_size(980, 700);
constexpr int side_width = 280;

Location contents_page() {
    return {&all_pages().front()};
}

QToolButton* button_for(QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent),
      trail_(contents_page()),
      search_box_(new QLineEdit(this)),
      tally_(new QLabel(this)),
      places_(new LocationList(this)),
      view_(new PageView(this)) {
    setWindowTitle(tr("Champion Chess Manual"));
    search_box_->setPlaceholderText(tr("Search the manual"));
    search_box_->setAccessibleName(tr("Search the manual"));
    search_box_->setClearButtonEnabled(true);
    places_->setAccessibleName(tr("Pages and search results"));
    view_->setAccessibleName(tr("Page"));
    add_commands();
    lay_out();
    tint_icons();

    connect(search_box_, &QLineEdit::textChanged, this, &ManualWindow::search_for);
    connect(places_, &LocationList::chosen, this, &ManualWindow::visit);
    connect(view_, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const auto place = follow_link(*trail_.here().place.page, link.toString())) {
            visit(*place);
        } else if (link.path().startsWith(u"../guide/")) {
            emit lesson_wanted(link.path());
        }
    });
    search_for({});
    arrive();
}

void ManualWindow::open_page(const QString& name) {
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    activateWindow();
    search_box_->clear();
    search_box_->setFocus();
    const HelpPage* page = page_named(name);
    visit(page ? Location{page} : contents_page());
}

void ManualWindow::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && magnifier_) {
        tint_icons();
    }
}

/// These are the keys that the widget with the focus has passed on.
void ManualWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool is_searching = !places_->query().empty();
    if (key == Qt::Key_Escape && is_searching) {
        search_box_->clear();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && is_searching) {
        places_->choose_next();
    } else if (key == Qt::Key_Down && search_box_->hasFocus()) {
        places_->setFocus(Qt::TabFocusReason);
        places_->setCurrentRow(std::max(0, places_->currentRow()),
                               QItemSelectionModel::ClearAndSelect);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        view_->verticalScrollBar()->triggerAction(key == Qt::Key_PageDown
                                                      ? QScrollBar::SliderPageStepAdd
                                                      : QScrollBar::SliderPageStepSub);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void ManualWindow::add_commands() {
    const auto command = [this](const QString& name, const QKeySequence& keys, auto work) {
        QAction* action = addAction(name, keys, this, work);
        action->setToolTip(tr("%1 (%2)").arg(name, keys.toString(QKeySequence::NativeText)));
        return action;
    };
    back_ =
        command(tr("Back"), Qt::ALT | Qt::Key_Left, [this] { retrace(&BrowsingHistory::go_back); });
    forward_ = command(tr("Forward"), Qt::ALT | Qt::Key_Right,
                       [this] { retrace(&BrowsingHistory::go_forward); });
    home_ = command(tr("Contents"), Qt::ALT | Qt::Key_Home, [this] { visit(contents_page()); });
    home_->setShortcuts({home_->shortcut(), Qt::Key_F1});
    command(tr("Help on Help"), Qt::SHIFT | Qt::Key_F1,
            [this] { open_page(QStringLiteral("help-on-help")); });
    magnifier_ = command(tr("Search"), Qt::CTRL | Qt::Key_F, [this] {
        search_box_->setFocus();
        search_box_->selectAll();
    });
    search_box_->addAction(magnifier_, QLineEdit::LeadingPosition);
}

void ManualWindow::lay_out() {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    for (QAction* action : {back_, forward_, home_}) {
        buttons->addWidget(button_for(action));
    }
    buttons->addStretch();
    buttons->addWidget(tally_);
    search_box_->setTextMargins(0, 4, 0, 4);
    search_box_->setFixedWidth(side_width);
    places_->setFixedWidth(side_width);

    auto* side = new QVBoxLayout;
    side->setContentsMargins(12, 12, 12, 12);
    side->setSpacing(10);
    side->addLayout(buttons);
    side->addWidget(search_box_);
    side->addWidget(places_);

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(side);
    whole->addWidget(view_, 1);
    setMinimumSize(2 * side_width + 80, 360);
    resize(preferred_size.boundedTo(screen()->availableSize() * 0.9));
}

void ManualWindow::tint_icons() {
    const QColor ink = palette().color(QPalette::Active, QPalette::Text);
    back_->setIcon(tinted_icon(QStringLiteral("back"), ink));
    forward_->setIcon(tinted_icon(QStringLiteral("forward"), ink));
    home_->setIcon(tinted_icon(QStringLiteral("home"), ink));
    magnifier_->setIcon(tinted_icon(QStringLiteral("search"), ink));
}

void ManualWindow::visit(Location place) {
    trail_.here().scrolled = view_->verticalScrollBar()->value();
    trail_.go_to(place);
    arrive();
}

void ManualWindow::retrace(void (BrowsingHistory::*step)()) {
    trail_.here().scrolled = view_->verticalScrollBar()->value();
    (trail_.*step)();
    arrive();
    view_->verticalScrollBar()->setValue(trail_.here().scrolled);
}

void ManualWindow::arrive() {
    view_->show_place(trail_.here().place);
    places_->mark(trail_.here().place);
    back_->setEnabled(trail_.can_go_back());
    forward_->setEnabled(trail_.can_go_forward());
}

void ManualWindow::search_for(const QString& typed) {
    const HelpQuery query(typed);
    view_->highlight(query);
    places_->list(query);
    if (query.empty()) {
        places_->mark(trail_.here().place);
        tally_->clear();
    } else {
        tally_->setText(places_->count() == 0 ? tr("Nothing found")
                                              : tr("%1 found").arg(places_->count()));
    }
}

} // namespace champion::help
