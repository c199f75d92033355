// soak-victim HOME SEED: the real window, in which moves are typed, undone and begun again at speed
// until it is killed. It reports its move list whenever that is painted.

#include "chess/rules/legal_moves.h"
#include "core/base/random.h"
#include "desktop/ui/shell/launch.h"
#include "desktop/ui/widgets/move_list_view.h"
#include "report.h"

#include <QApplication>
#include <QTest>
#include <iostream>

namespace {

using namespace champion;

class Witness : public QObject {
public:
    Witness(const play::Match& match, const ui::MoveListView& list) : match_(match), list_(list) {
        list.viewport()->installEventFilter(this);
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        std::string moves;
        for (const ui::MoveCell& cell : list_.cells()) {
            if (event->type() == QEvent::Paint && cell.node && *cell.node != NodeId::root) {
                moves += ' ' + test::fingerprint(match_.game().tree, *cell.node);
            }
        }
        if (!moves.empty()) {
            std::cout << match_.live_game().snapshot(current_instant()).id + moves + " .\n"
                      << std::flush;
        }
        return false;
    }

    const play::Match& match_;
    const ui::MoveListView& list_;
};

void take_a_turn(services::MatchHost& host, ui::MainWindow& window, Random& random) {
    const auto moves = legal_moves(host.match().position());
    if (host.match().game().result != Result::unfinished || random.chance(0.01)) {
        const play::Seating seating{.against_computer = random.chance(0.1), .level = 1};
        host.begin(play::new_record(Position(), Variant::standard, seating, "2026.01.01"));
    } else if (random.chance(0.05)) {
        window.commands().action("undo").trigger();
    } else {
        ui::MoveBox& box = *window.places().current().move_box();
        box.setText(QString::fromStdString(to_uci(random.pick(moves))));
        QTest::keyClick(&box, Qt::Key_Return);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    const os::Path home = arguments.at(1).toStdString();
    Random random(arguments.at(2).toULongLong());
    services::Services services({home / "state", home / "data", home / "config", home / "cache"});
    const auto window = ui::open_window(services, {.view = profile::View::flat});
    const Witness witness(services.host.match(), *window->findChild<ui::MoveListView*>());
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&] { take_a_turn(services.host, *window, random); });
    pace.start(10ms);
    return QApplication::exec();
}
