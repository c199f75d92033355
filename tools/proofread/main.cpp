// Checks the guide or the path: that it reads whole, and that the tables or an engine confirm each
// solution and each claim.

#include "checks.h"
#include "core/os/files.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <set>

using namespace champion;

std::string proofreading::Request::bound_files() const {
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
    return bound;
}

int main(int argc, char** argv) try {
    proofreading::Request request;
    std::string engine = "champion-engine";
    std::optional<std::string> second_engine;
    std::string tables = tablebases::usual_table_folder();
    bool is_path = false;
    CLI::App app("Checks the guide's lessons and solutions, or the path's.", "champion-proofread");
    app.add_option(
        "PART", request.parts,
        "The ids of lessons or units, or the numbers of chapters or stages; all by default");
    CLI::Option* path = app.add_flag("--path", is_path, "Check the path, and not the guide");
    app.add_option("--engine", engine, "The UCI engine that judges positions of five men or more");
    app.add_option("--second-engine", second_engine,
                   "The one that settles its doubts, if not itself");
    app.add_option("--folder", request.folder,
                   "Read the files from here, and not those that were built in");
    app.add_option("--confirmed", request.confirmed,
                   "Pass over the steps in this file, and add to it those that are confirmed")
        ->needs(path);
    app.add_option("--nodes", request.nodes, "For each position");
    app.add_option("--tables", tables, "The folder of endgame tables");
    app.add_flag("--scores", request.scores,
                 "Also print the score of each position, and the moves that solve each exercise");
    CLI11_PARSE(app, argc, argv);
    proofreading::Examiner examiner(engine, second_engine.value_or(engine), tables);
    const bool is_sound = is_path ? check_path(request, examiner) : check_guide(request, examiner);
    return is_sound ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "champion-proofread: " << error.what() << '\n';
    return 1;
}
