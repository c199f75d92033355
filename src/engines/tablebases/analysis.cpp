#include "engines/tablebases/analysis.h"

#include "chess/rules/legal_moves.h"

#include <unordered_map>

namespace champion::tablebases {
namespace {

bool has_rights(const Position& position) {
    return position.castling_rooks().any() || position.en_passant();
}

std::optional<Verdict> look_up(TableStore& tables, const Position& position) {
    const TableLayout layout = TableLayout::of(position.placement(), position.turn()).normalised();
    if (!layout.material.first) {
        return Verdict();
    }
    const auto table = tables.find(layout.material);
    return table ? std::optional(
                       Verdict::from_byte((*table)[layout.index(layout.material.pawns() > 0)]))
                 : std::nullopt;
}

/// The tables know nothing of castling or en passant. The few positions that still have such a
/// right are solved here, by improving every guess until none changes.
std::optional<Verdict> solve_with_rights(TableStore& tables, const Position& start) {
    struct Node {
        Position position;
        std::optional<Verdict> by_exit;
        std::vector<std::size_t> next;
        Verdict verdict;
    };
    std::deque<Node> nodes{{start}};
    std::unordered_map<Key, std::size_t> numbers{{start.key(), 0}};
    for (std::size_t number = 0; number < nodes.size();
         ++number) { // NOLINT(modernize-loop-convert): it grows.
        Node& node = nodes[number];
        node.by_exit =
            count_legal_moves(node.position) > 0 ? std::nullopt : look_up(tables, node.position);
        for (const Move move : legal_moves(node.position)) {
            const Position next = node.position.after(move);
            if (has_rights(next)) {
                const auto [entry, is_new] = numbers.try_emplace(next.key(), nodes.size());
                node.next.push_back(entry->second);
                if (is_new) {
                    nodes.push_back({next});
                }
            } else if (const auto verdict = look_up(tables, next)) {
                node.by_exit = std::max(node.by_exit, std::optional(verdict->before_the_move()));
            } else {
                return std::nullopt;
            }
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (Node& node : nodes) {
            std::optional<Verdict> best = node.by_exit;
            for (const std::size_t next : node.next) {
                best = std::max(best, std::optional(nodes[next].verdict.before_the_move()));
            }
            changed |=
                std::exchange(node.verdict, best.value_or(Verdict())) != best.value_or(Verdict());
        }
    }
    return nodes.front().verdict;
}

double share_of_errors(TableStore& tables, const Position& position) {
    const auto analysis = analyse(tables, position);
    const int moves = count_legal_moves(position);
    return analysis && moves > 0 ? 1 - static_cast<double>(analysis->best.size()) / moves : 0;
}

} // namespace

MaterialKey material_in(const Position& position) {
    return TableLayout::of(position.placement(), position.turn()).normalised().material;
}

std::optional<Verdict> probe(TableStore& tables, const Position& position) {
    if (!is_covered(position)) {
        return std::nullopt;
    }
    return has_rights(position) ? solve_with_rights(tables, position) : look_up(tables, position);
}

std::optional<Analysis> analyse(TableStore& tables, const Position& position) {
    const auto verdict = probe(tables, position);
    if (!verdict) {
        return std::nullopt;
    }
    Analysis analysis{*verdict};
    for (const Move move : legal_moves(position)) {
        const auto theirs = probe(tables, position.after(move));
        if (!theirs) {
            return std::nullopt;
        }
        if (theirs->before_the_move() == verdict) {
            analysis.best.push_back(move);
        }
    }
    return analysis;
}

std::optional<analysis::Info> perfect_line(TableStore& tables, const Position& position) {
    auto analysis = analyse(tables, position);
    if (!analysis) {
        return std::nullopt;
    }
    const Verdict verdict = analysis->verdict;
    analysis::Info info{.depth = std::max(verdict.plies(), 1), .table_hits = 1};
    if (verdict.is_draw()) {
        // Taking the last man ends all argument, and giving one away is no try at all.
        const auto appeal = [&](Move move) {
            return position.captured_by(move) ? 2 : share_of_errors(tables, position.after(move));
        };
        if (!analysis->best.empty()) {
            info.variation = {std::ranges::max(analysis->best, {}, appeal)};
        }
        return info;
    }
    info.score = {analysis::Score::Unit::mate,
                  verdict.is_win() ? verdict.moves() : -verdict.moves()};
    for (Position now = position; analysis && !analysis->best.empty();
         analysis = analyse(tables, now)) {
        info.variation.push_back(analysis->best.front());
        now = now.after(analysis->best.front());
    }
    return info;
}

std::optional<uci::Answer> answer_from(TableStore& tables, const uci::Request& request) {
    const Position& position = request.game.position();
    if (!is_covered(position) || !request.limits.search_moves.empty()) {
        return std::nullopt;
    }
    if (position.occupied().count() < most_men) {
        tables.prepare(material_in(position));
    }
    const auto line = perfect_line(tables, position);
    if (!line || line->variation.empty()) {
        return std::nullopt;
    }
    return uci::Answer{request.ticket, line->variation.front(), line};
}

} // namespace champion::tablebases
