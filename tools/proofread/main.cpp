// Checks the guide: that it reads whole, and that the tables or an engine confirm each solution and
// each claim.

#include "chess/notation/fen.h"
#include "chess/notation/move_writer.h"
#include "chess/rules/legal_moves.h"
#include "core/os/files.h"
#include "core/os/places.h"
#include "engines/arena/engine_player.h"
#include "engines/tablebases/analysis.h"
#include "teaching/lessons/guide.h"
#include "teaching/lessons/proofreading.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <set>

namespace {

using namespace champion;

struct Call {
    std::string engine = "champion-engine";
    std::string tables = tablebases::usual_table_folder();
    std::uint64_t nodes = 300'000;
    std::string folder;
    bool scores = false;
    std::vector<std::string> lessons;
};

class Proofreader {
public:
    explicit Proofreader(const Call& call)
        : nodes_(call.nodes),
          engine_({{os::find_program(call.engine).value_or(call.engine).string()}}),
          tables_(call.tables) {}

    int count_faults(const lessons::Lesson& lesson) {
        int faults = 0;
        for (const lessons::Exercise& exercise : lesson.exercises) {
            if (const auto fault =
                    lessons::fault_in(exercise, [this](const Line& game) { return ask(game); })) {
                fmt::print("{}: exercise {}: {}\n", lesson.id,
                           &exercise - lesson.exercises.data() + 1, fault->english());
                ++faults;
            }
        }
        for (const lessons::Passage& passage : lesson.passages) {
            if (const auto fault =
                    lessons::fault_in(passage, [this](const Line& game) { return ask(game); })) {
                fmt::print("{}: {}\n", lesson.id, fault->english());
                ++faults;
            }
        }
        return faults;
    }

    /// For the writer, who can then see whether the words around each line are true.
    void print_scores(const lessons::Lesson& lesson) {
        fmt::print("{}:", lesson.id);
        for (const lessons::Passage& passage : lesson.passages) {
            const Position& position = passage.line.position();
            const int sign = position.turn() == Color::white ? 1 : -1;
            if (count_legal_moves(position) == 0) {
                fmt::print(" {}", position.in_check() ? "mate" : "stalemate");
            } else {
                const analysis::Score score = ask(passage.line).score;
                fmt::print(" {}{:+}", score.unit == analysis::Score::Unit::mate ? "#" : "",
                           sign * score.value);
            }
        }
        for (const lessons::Exercise& exercise : lesson.exercises) {
            fmt::print(" [{}]", exercise.is_drill ? "drill" : accepted_moves(exercise));
        }
        fmt::print("\n");
    }

private:
    /// An exercise that almost any move solves teaches nothing.
    std::string accepted_moves(const lessons::Exercise& exercise) {
        const auto moves =
            lessons::moves_that_solve(exercise, [this](const Line& game) { return ask(game); });
        constexpr std::size_t most_listed = 4;
        std::string list;
        for (const Move move : moves) {
            list += (list.empty() ? "" : " ") + write_move(exercise.start, move);
        }
        return moves.size() <= most_listed ? list : fmt::format("{} moves", moves.size());
    }

    analysis::Info ask(const Line& game) {
        if (tablebases::is_covered(game.position())) {
            tables_.prepare(tablebases::material_in(game.position()));
            return tablebases::perfect_line(tables_, game.position()).value();
        }
        if (const auto woken = engine_.wake(); !woken) {
            throw std::runtime_error(woken.error().english());
        }
        const auto reply =
            engine_.ask({.game = game, .limits = {.nodes = nodes_}, .new_game = true});
        if (!reply.answer || !reply.answer->info) {
            throw std::runtime_error("The engine gave no score for " + to_fen(game.position()));
        }
        return *reply.answer->info;
    }

    std::uint64_t nodes_;
    arena::EnginePlayer engine_;
    tablebases::TableStore tables_;
};

lessons::Guide guide_in(const os::Path& folder) {
    std::set<os::Path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".md") {
            files.insert(entry.path());
        }
    }
    std::string bound;
    for (const os::Path& file : files) {
        bound += fmt::format("=== {}\n{}", file.lexically_relative(folder).generic_string(),
                             os::read_file(file, SIZE_MAX / 2).value());
    }
    return lessons::read_guide(bound);
}

int run(const Call& call) {
    const lessons::Guide guide = call.folder.empty() ? lessons::the_guide() : guide_in(call.folder);
    for (const Message& fault : guide.faults) {
        fmt::print("{}\n", fault.english());
    }
    Proofreader reader(call);
    std::size_t faults = guide.faults.size();
    std::size_t exercises = 0;
    std::size_t claims = 0;
    for (const lessons::Lesson& lesson : guide.lessons) {
        if (!call.lessons.empty() && std::ranges::count(call.lessons, lesson.id) == 0 &&
            std::ranges::count(call.lessons, std::to_string(lesson.chapter)) == 0) {
            continue;
        }
        faults += reader.count_faults(lesson);
        exercises += lesson.exercises.size();
        claims += static_cast<std::size_t>(
            std::ranges::count_if(lesson.passages, [](const lessons::Passage& each) {
                return each.claim && each.claim->verdict != lessons::Claim::Verdict::legal;
            }));
        if (call.scores) {
            reader.print_scores(lesson);
        }
    }
    fmt::print("{} faults in {} exercises and {} claims\n", faults, exercises, claims);
    return faults == 0 && exercises + claims > 0 ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) try {
    Call call;
    CLI::App app("Checks the guide's lessons and solutions.", "champion-proofread");
    app.add_option("LESSON", call.lessons,
                   "The ids of lessons, or the numbers of chapters; all by default");
    app.add_option("--engine", call.engine,
                   "The UCI engine that judges positions of five men or more");
    app.add_option("--folder", call.folder,
                   "Read the guide from here, and not the one that was built in");
    app.add_option("--nodes", call.nodes, "For each position");
    app.add_option("--tables", call.tables, "The folder of endgame tables");
    app.add_flag("--scores", call.scores,
                 "Also print White's score after each diagram and run of moves, and the moves that "
                 "solve each exercise");
    CLI11_PARSE(app, argc, argv);
    return run(call);
} catch (const std::exception& error) {
    std::cerr << "champion-proofread: " << error.what() << '\n';
    return 1;
}
