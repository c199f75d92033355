#include "summary.h"

#include "chess/notation/move_writer.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

namespace champion::pgn {

std::string summary_of(std::string text) {
    std::string summary;
    for (const Reading& reading : read_all(std::move(text))) {
        summary += summary.empty() ? "" : " | ";
        if (reading.fault) {
            const auto& [place, message] = *reading.fault;
            summary += fmt::format("{}:{} {}", place.line, place.column, message.english());
            continue;
        }
        const GameTree& tree = reading.game.tree;
        for (const NodeId node : tree.path_to(tree.end_of_line())) {
            summary += write_move(tree.position_at(tree.parent(node)), tree.move(node)) + ' ';
        }
        summary += score_text(reading.game.result);
    }
    return summary;
}

void expect_all_read_as(std::string_view summary, std::initializer_list<std::string> texts) {
    for (const std::string& text : texts) {
        EXPECT_EQ(summary_of(text), summary) << text;
    }
}

Game only_game_in(const std::string& text) {
    auto readings = read_all(text);
    if (readings.size() != 1 || readings[0].fault) {
        throw std::invalid_argument(text + " was read as " + summary_of(text));
    }
    return std::move(readings[0].game);
}

} // namespace champion::pgn
