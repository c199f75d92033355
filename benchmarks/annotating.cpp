// Times a step and a key press in Analyse, in the real window, on a game with 5,000 variations.
// Each lasts until the window has been drawn. It needs a display.

#include "chess/rules/legal_moves.h"
#include "desktop/ui/shell/launch.h"

#include <fmt/format.h>

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace champion {
namespace {

NodeId add_random_line(GameTree& tree, NodeId node, int plies, Random& random) {
    for (; plies > 0; --plies) {
        const MoveList moves = legal_moves(tree.position_at(node));
        if (moves.empty()) {
            break;
        }
        node = tree.find_or_add(node, random.pick(moves));
    }
    return node;
}

/// Sixty moves, with variations of six half-moves. Every third has a comment.
GameRef large_game() {
    Random random(1);
    Game game;
    GameTree& tree = game.tree;
    const NodeId end = add_random_line(tree, NodeId::root, 120, random);
    for (int variations = 0; variations < 5000;) {
        const NodeId fork{static_cast<std::uint32_t>(random.below(tree.size()))};
        const std::size_t branches = tree.children(fork).size();
        if (branches == 0) {
            continue;
        }
        const NodeId last = add_random_line(tree, fork, 6, random);
        if (tree.children(fork).size() > branches && ++variations % 3 == 0) {
            tree.edit_notes(last).comment =
                "White has the better pawns, and Black the two bishops.";
        }
    }
    return {game, end};
}

void time_key(ui::MainWindow& window, const char* what, Qt::Key key, Qt::Key other,
              int pause_ms = 60) {
    constexpr std::size_t presses = 40;
    std::vector<double> times;
    for (std::size_t press = 0; press < presses; ++press) {
        const auto start = std::chrono::steady_clock::now();
        QTest::keyClick(window.windowHandle(), press % 4 == 3 ? other : key);
        window.board().draw_frame();
        QCoreApplication::processEvents();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count());
        QTest::qWait(pause_ms);
    }
    std::ranges::sort(times);
    fmt::print("{}: median {:.1f} ms, 95th percentile {:.1f} ms, slowest {:.1f} ms\n", what,
               times[presses / 2], times[presses * 95 / 100], times.back());
}

bool measure(profile::View view) {
    const QTemporaryDir folder;
    const os::Path home = folder.path().toStdString();
    services::Services services({home, home, home, home});
    const auto window = ui::open_window(services, {.view = view});
    window->places().open_in_analyse(large_game());
    if (!QTest::qWaitForWindowActive(window.get()) ||
        !QTest::qWaitFor([&] { return services.analyse().board().review().is_finished(); },
                         120'000)) {
        return false;
    }
    fmt::print("{}\n", view == profile::View::flat ? "2D" : "3D");
    time_key(*window, "  a quick step", Qt::Key_Left, Qt::Key_Right);
    time_key(*window, "  a slow step, which glides", Qt::Key_Left, Qt::Key_Right, 350);
    time_key(*window, "  another variation", Qt::Key_Down, Qt::Key_Right);
    window->commands().action("comment").trigger();
    time_key(*window, "  a key in a comment", Qt::Key_A, Qt::Key_Space);
    return services.notes.has_unsaved_changes();
}

} // namespace
} // namespace champion

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    using champion::profile::View;
    return champion::measure(View::flat) && champion::measure(View::solid) ? 0 : 1;
}
