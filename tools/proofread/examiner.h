// Gives the verdict of the tables or of an engine on a position.
#pragma once

#include "engines/arena/engine_player.h"
#include "engines/tablebases/analysis.h"
#include "teaching/lessons/proofreading.h"

#include <map>

namespace champion::proofreading {

class Examiner {
public:
    /// `second_engine` settles what the first doubts. The two may be the same.
    Examiner(const std::string& engine, const std::string& second_engine,
             const std::string& table_folder);

    /// It searches that many nodes for each position, and no position twice.
    lessons::Verifier at(std::uint64_t nodes) { return by(engine_, nodes); }

    /// What is wrong with a step, an exercise or a passage. A doubt is looked into ten times as
    /// deeply, which spares a deep search of them all.
    std::optional<Message> confirmed_fault_in(const auto& part, std::uint64_t nodes) {
        return fault_in(part, at(nodes)) ? fault_in(part, by(second_engine_, 10 * nodes))
                                         : std::nullopt;
    }

    /// The first moves that solve it, or their number if they are many. An exercise that almost any
    /// move solves teaches nothing.
    std::string accepted_moves(const lessons::Exercise& exercise, std::uint64_t nodes);

private:
    struct Engine {
        explicit Engine(const std::string& program);

        arena::EnginePlayer player;
        std::map<std::pair<std::vector<Key>, std::uint64_t>, analysis::Info> known;
    };

    lessons::Verifier by(Engine& engine, std::uint64_t nodes) {
        return [this, &engine, nodes](const Line& game) { return ask(engine, game, nodes); };
    }
    analysis::Info ask(Engine& engine, const Line& game, std::uint64_t nodes);

    Engine engine_;
    Engine second_engine_;
    tablebases::TableStore tables_;
};

} // namespace champion::proofreading
