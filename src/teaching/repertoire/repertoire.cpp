#include "teaching/repertoire/repertoire.h"

#include <algorithm>
#include <deque>
#include <set>

namespace champion::repertoire {

std::span<const Entry> Repertoire::moves_in(const Position& position) const {
    const auto found = moves_.find(position.key());
    return found != moves_.end() ? found->second : std::span<const Entry>();
}

const Entry* Repertoire::entry(const Position& position, Move move) const {
    const std::span<const Entry> entries = moves_in(position);
    const auto found = std::ranges::find(entries, move, &Entry::move);
    return found != entries.end() ? &*found : nullptr;
}

void Repertoire::add_start(const Position& position) {
    if (std::ranges::count(starts_, position.key(), &Position::key) == 0) {
        starts_.push_back(position);
    }
}

void Repertoire::add(const Position& position, Move move, std::string_view note) {
    std::vector<Entry>& entries = moves_[position.key()];
    const auto found = std::ranges::find(entries, move, &Entry::move);
    if (found == entries.end()) {
        entries.push_back({move, std::string(note)});
    } else if (found->note.empty()) {
        found->note = note;
    }
}

void Repertoire::add(const Line& line) {
    Position position = line.start();
    add_start(position);
    for (const Move move :
         std::span(line.moves()).first(std::min(line.moves().size(), longest_line))) {
        add(position, move);
        position = position.after(move);
    }
}

void Repertoire::add(const Repertoire& other) {
    for (const Position& start : other.starts_) {
        add_start(start);
    }
    other.for_each_position([&](const Line& line) {
        for (const Entry& each : other.moves_in(line.position())) {
            add(line.position(), each.move, each.note);
        }
    });
}

void Repertoire::set_note(const Position& position, Move move, std::string note) {
    if (entry(position, move) != nullptr) {
        std::ranges::find(moves_[position.key()], move, &Entry::move)->note = std::move(note);
    }
}

void Repertoire::make_first(const Position& position, Move move) {
    if (entry(position, move) != nullptr) {
        std::ranges::stable_partition(moves_[position.key()],
                                      [&](const Entry& each) { return each.move == move; });
    }
}

void Repertoire::remove(const Position& position, Move move) {
    std::erase_if(moves_[position.key()], [&](const Entry& each) { return each.move == move; });
    drop_unreachable();
}

void Repertoire::take_changes(const Repertoire& before, const Repertoire& after) {
    for (const Position& start : after.starts_) {
        add_start(start);
    }
    auto changed = before.moves_;
    changed.insert(after.moves_.begin(), after.moves_.end());
    const auto entries_at = [](const Repertoire& repertoire, Key key) {
        return repertoire.moves_.contains(key) ? repertoire.moves_.at(key) : std::vector<Entry>();
    };
    for (const auto& [key, unused] : changed) {
        const std::vector<Entry> old = entries_at(before, key);
        std::vector<Entry> wanted = entries_at(after, key);
        if (wanted == old) {
            continue;
        }
        for (const Entry& ours : moves_[key]) {
            const auto has_it = [&](const Entry& each) { return each.move == ours.move; };
            if (std::ranges::none_of(old, has_it) && std::ranges::none_of(wanted, has_it)) {
                wanted.push_back(ours);
            }
        }
        moves_[key] = std::move(wanted);
    }
    drop_unreachable();
}

void Repertoire::for_each_position(const std::function<void(const Line&)>& visit) const {
    std::set<Key> seen;
    for (const Position& start : starts_) {
        std::deque<Line> waiting;
        if (seen.insert(start.key()).second) {
            waiting.emplace_back(start);
        }
        for (; !waiting.empty(); waiting.pop_front()) {
            const Line& line = waiting.front();
            visit(line);
            for (const Entry& each : moves_in(line.position())) {
                if (seen.insert(line.position().after(each.move).key()).second) {
                    waiting.emplace_back(line).play(each.move);
                }
            }
        }
    }
}

std::size_t Repertoire::count_positions() const {
    std::size_t count = 0;
    for_each_position([&](const Line& line) {
        count += line.moves().empty() && moves_in(line.position()).empty() ? 0 : 1;
    });
    return count;
}

void Repertoire::drop_unreachable() {
    std::set<Key> reached;
    for_each_position([&](const Line& line) { reached.insert(line.position().key()); });
    std::erase_if(moves_, [&](const auto& each) {
        return each.second.empty() || !reached.contains(each.first);
    });
    starts_.erase(std::remove_if(std::next(starts_.begin()), starts_.end(),
                                 [this](const Position& start) { return moves_in(start).empty(); }),
                  starts_.end());
}

} // namespace champion::repertoire
