// champion: the command line. docs/command-line.md describes each subcommand.

#include "commands.h"
#include "core/cli/command_line.h"
#include "core/os/session.h"
#include "core/os/signals.h"

#include <clocale>

namespace {

using namespace champion;

using cli::Subcommand;

constexpr std::array subcommands{
    Subcommand{"assess", "Say what is going on in a position", cli::add_assess},
    Subcommand{"convert", "Read games, check every move, and write them again", cli::add_convert},
    Subcommand{"endgame", "Look up a position of up to four men", cli::add_endgame},
    Subcommand{"explain", "Say what the idea of a line is", cli::add_explain},
    Subcommand{"guide", "List the lessons of the guide, or the units of the path", cli::add_guide},
    Subcommand{"insights", "Say what your reviewed games show that you should train",
               cli::add_insights},
    Subcommand{"library", "Import, search and review the games of your library", cli::add_library},
    Subcommand{"match", "Play two UCI engines against each other", cli::add_match},
    Subcommand{"opening", "Name the opening that some moves reach", cli::add_opening},
    Subcommand{"perft", "Count the ways to play a number of half-moves", cli::add_perft},
    Subcommand{"predict", "Say how likely people are to play each move", cli::add_predict},
    Subcommand{"puzzles", "List the puzzles that come with the program", cli::add_puzzles},
    Subcommand{"repertoire", "Find the gaps in a repertoire, and where your games left it",
               cli::add_repertoire},
    Subcommand{"review", "Grade and explain the moves of games", cli::add_review},
    Subcommand{"status", "Give the arbiter's ruling on a position", cli::add_status},
};

cli::Status run(int argc, char** argv) {
    CLI::App app("Convert and review chess games, and rule on positions", "champion");
    const cli::Action action = cli::add_subcommands(app, subcommands);
    if (const auto answered = cli::parse(app, argc, argv)) {
        return static_cast<cli::Status>(*answered);
    }
    const cli::Status status = action();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        return cli::complain(phrase("Command", "The output could not be written."));
    }
    return status;
}

} // namespace

int main(int argc, char** argv) try {
    os::survive_file_size_limit();
    os::prepare_standard_streams();
    // libarchive gives the names in a zip file in this encoding.
    std::setlocale(LC_CTYPE, ""); // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
    return static_cast<int>(run(argc, argv));
} catch (const std::exception& error) {
    std::cerr << "champion: " << error.what() << '\n';
    return 1;
}
