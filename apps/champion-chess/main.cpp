// champion-chess: the window.

#include "core/base/text.h"
#include "core/cli/command_line.h"
#include "core/os/session.h"
#include "core/os/signals.h"
#include "desktop/text/language.h"
#include "desktop/text/qt_strings.h"
#include "desktop/ui/shell/benchmark.h"
#include "desktop/ui/shell/restoring.h"
#include "desktop/ui/widgets/theme.h"
#include "engines/uci/levels.h"

#include <QApplication>
#include <QSocketNotifier>

namespace {

using namespace champion;

struct Call {
    std::string file;
    std::optional<std::string> fen;
    std::optional<int> level;
    std::string view;
    std::string encoding;
    std::string output;
    std::string language;
    std::optional<std::string> engine;
    bool benchmark = false;
    std::vector<int> size;
};

void describe_options(CLI::App& app, Call& call) {
    const auto is_exportable = [](const std::string& name) {
        const std::string suffix = lower_case(os::Path(name).extension().string());
        return suffix == ".png" || suffix == ".pdf" ? "" : "the name must end in .png or .pdf";
    };
    auto* file = app.add_option("FILE", call.file, "A game or a position to open: PGN, FEN or EPD");
    app.add_option("--fen", call.fen, "Start a game from this position")
        ->type_name("FEN")
        ->excludes(file);
    cli::add_encoding_option(app, call.encoding);
    app.add_option("--level", call.level, "Play the computer at this level")
        ->check(CLI::Range(uci::weakest_level, uci::strongest_level));
    app.add_option("--view", call.view, "Show the board this way")
        ->transform(CLI::IsMember({"2d", "3d"}, CLI::ignore_case));
    app.add_option("--engine", call.engine, "Run this program in place of champion-engine")
        ->type_name("PROGRAM");
    app.add_option("--language", call.language,
                   "A language's code, or a .qm file; the desktop's by default")
        ->type_name("CODE");
    auto* output =
        app.add_option("--export", call.output,
                       "Write the board as a .png or the score sheet as a .pdf, and exit")
            ->type_name("FILE")
            ->check(is_exportable);
    auto* benchmark = app.add_flag("--benchmark", call.benchmark,
                                   "Time the window, print one line of JSON, and exit")
                          ->excludes(output);
    app.add_option("--size", call.size, "The window's size in the benchmark, such as 2560x1440")
        ->type_name("WxH")
        ->delimiter('x')
        ->expected(2)
        ->check(CLI::Range(480, 16384))
        ->needs(benchmark);
}

int refuse(const Message& why) {
    std::cerr << "champion-chess: " << why.english() << '\n';
    return 1;
}

/// Each profile has a window of its own, which takes the place of the last.
int run_windows(const os::UserFolders& folders, const std::string& engine, ui::Launch launch) {
    QSocketNotifier quit_signal(QSocketNotifier::Read);
    if (const auto descriptor = os::catch_quit_signals()) {
        quit_signal.setSocket(*descriptor);
        quit_signal.setEnabled(true);
    }
    std::optional<profile::BackupJob> restoration;
    for (std::optional<QRect> place;; launch = {}) {
        if (restoration) {
            launch.news = ui::restore_between_windows(*restoration);
        }
        services::Services services(folders, engine);
        const auto window = ui::open_window(services, launch);
        if (place && window->windowState() == Qt::WindowNoState) {
            window->setGeometry(*place);
        }
        bool is_told_to_quit = false;
        QObject::connect(&quit_signal, &QSocketNotifier::activated, window.get(), [&] {
            is_told_to_quit = true;
            window->close_at_once();
            QApplication::exit();
        });
        const int status = QApplication::exec();
        if (is_told_to_quit || !services.profiles.is_switching()) {
            return status;
        }
        place = window->normalGeometry();
        restoration = services.profiles.restoration();
    }
}

int run(const Call& call, char** argv) {
    if (!os::has_display() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        if (call.output.empty()) {
            return refuse(phrase("Launch", "There is no display to open a window on."));
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const auto folders = os::UserFolders::from_environment();
    if (call.output.empty()) { // Before Qt or a graphics driver makes them for everyone to read.
        for (const os::Path& ours : {folders.config, folders.cache}) {
            os::make_private_folders(ours.parent_path());
        }
    }
    int argc = 1;
    const QApplication application(argc, argv);
    QApplication::setApplicationName("champion-chess");
    QApplication::setDesktopFileName("org.championchess.ChampionChess");
    ui::load_installed_fonts();
    if (const auto spoken = use_language(to_qt(call.language)); !spoken) {
        return refuse(spoken.error());
    }

    ui::Launch launch{call.file, call.fen, call.level, {}, call.encoding};
    launch.is_to_play = call.engine.has_value();
    if (!call.view.empty()) {
        launch.view = call.view == "2d" ? profile::View::flat : profile::View::solid;
    }
    if (!call.output.empty()) {
        const auto exported = ui::export_game(launch, profile::last_used_folders(), call.output);
        return exported ? 0 : refuse(exported.error());
    }
    if (call.benchmark) {
        const auto size =
            call.size.empty() ? std::nullopt : std::optional(QSize(call.size[0], call.size[1]));
        const auto report = ui::run_benchmark(launch, size);
        if (report) {
            std::cout << *report << '\n';
        }
        return report ? 0 : refuse(report.error());
    }
    return run_windows(folders, call.engine.value_or("champion-engine"), launch);
}

} // namespace

int main(int argc, char** argv) try {
    os::survive_file_size_limit();
    os::prepare_standard_streams();
    Call call;
    CLI::App app("Play chess on a 3D board, against a friend or the computer", "champion-chess");
    describe_options(app, call);
    const auto answered = cli::parse(app, argc, argv);
    return answered ? *answered : run(call, argv);
} catch (const std::exception& error) {
    std::cerr << "champion-chess: " << error.what() << '\n';
    return 1;
}
