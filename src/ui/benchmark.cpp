#include "ui/benchmark.h"

#include "os/process_age.h"
#include "words/words.h"

#include <nlohmann/json.hpp>

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <cmath>
#include <numbers>

namespace champion::ui {
namespace {

void wait_for_paint(BoardWidget& board) {
    QEventLoop loop;
    QObject::connect(&board, &BoardWidget::painted, &loop, &QEventLoop::quit);
    QTimer::singleShot(20s, &loop, &QEventLoop::quit);
    loop.exec();
    QGuiApplication::sync();
}

void wait_until_still(BoardWidget& board) {
    while (!board.is_still()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// From a mouse event until the display has taken the new picture, in milliseconds.
double time_frame(BoardWidget& board, QEvent::Type type, QPointF at, Qt::MouseButton button) {
    QMouseEvent event(type, at, board.mapToGlobal(at),
                      type == QEvent::MouseMove ? Qt::NoButton : button,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : button, Qt::NoModifier);
    QElapsedTimer timer;
    timer.start();
    QCoreApplication::sendEvent(&board, &event);
    board.draw_frame();
    QGuiApplication::sync();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Presses, follows `path` from 0 to 1, and lets go. Gives the median and the 99th percentile.
nlohmann::ordered_json time_gesture(BoardWidget& board, Qt::MouseButton button, int frames,
                                    const std::function<QPointF(double)>& path) {
    std::vector<double> times;
    time_frame(board, QEvent::MouseButtonPress, path(0), button);
    for (int frame = 1; frame <= frames; ++frame) {
        times.push_back(time_frame(board, QEvent::MouseMove,
                                   path(static_cast<double>(frame) / frames), button));
    }
    time_frame(board, QEvent::MouseButtonRelease, path(1), button);
    wait_until_still(board);

    std::ranges::sort(times);
    const auto rounded = [](double time) { return std::round(time * 100) / 100; };
    return {{"median", rounded(times[times.size() / 2])},
            {"p99", rounded(times[(times.size() - 1) * 99 / 100])}};
}

} // namespace

std::string run_benchmark(const Launch& launch, std::optional<QSize> size) {
    constexpr double turn = 2 * std::numbers::pi;
    const QTemporaryDir scratch;
    const os::Path folder = to_path(scratch.path());
    platform::Services services(
        {folder, folder, folder, os::UserFolders::from_environment().cache});
    if (size) {
        services.settings.change([&](platform::Settings& settings) {
            settings.window_width = size->width();
            settings.window_height = size->height();
        });
    }
    const auto window = open_window(services, {.view = launch.view});
    BoardWidget& board = window->board();
    wait_for_paint(board);
    nlohmann::ordered_json report{{"first_frame_ms", os::process_age().value_or(0ms).count()}};
    wait_until_still(board);

    // The queen goes round the board, over the other side's pieces, and home again.
    const QPointF home = board.centre_of("d1"_sq);
    const QPointF away = board.centre_of("d8"_sq) - home;
    const QPointF aside = board.centre_of("h4"_sq) - board.centre_of("d4"_sq);
    report["drag_ms"] = time_gesture(board, Qt::LeftButton, 300, [&](double part) {
        return home + away * (1 - std::cos(2 * turn * part)) / 2 +
               aside * 0.8 * std::sin(2 * turn * part);
    });
    const QPointF middle = QRectF(board.rect()).center();
    report["orbit_ms"] = time_gesture(board, Qt::MiddleButton, 120, [&](double part) {
        return middle + QPointF(0.4 * std::sin(turn * part), 0.06 * std::sin(2 * turn * part)) *
                            board.width();
    });
    report["view"] = board.view() == platform::View::solid ? "3d" : "2d";
    report["window"] = {window->width(), window->height()};
    return report.dump();
}

} // namespace champion::ui
