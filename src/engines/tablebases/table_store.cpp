#include "engines/tablebases/table_store.h"

#include "core/os/places.h"
#include "engines/tablebases/table_file.h"

#include <algorithm>
#include <thread>

namespace champion::tablebases {

os::Path usual_table_folder() {
    return os::UserFolders::from_environment().cache / "endgames";
}

bool TableStore::prepare(MaterialKey material, const Preparation& preparation) {
    std::vector<MaterialKey> missing;
    std::vector<MaterialKey> seen;
    add_missing(material, missing, seen);
    for (const MaterialKey successor : material.successors()) {
        add_missing(successor, missing, seen);
    }
    const auto stage_of = [](MaterialKey each) { return std::pair(each.men(), each.pawns()); };
    std::ranges::stable_sort(missing, {}, stage_of);

    // The endings of one stage do not depend on each other.
    std::mutex turns;
    for (std::size_t next = 0; next < missing.size();) {
        const auto work = [&, stage = stage_of(missing[next])] {
            std::unique_lock lock(turns);
            while (next < missing.size() && stage_of(missing[next]) == stage) {
                const MaterialKey mine = missing[next];
                if (preparation.on_progress) {
                    preparation.on_progress(mine, static_cast<int>(next),
                                            static_cast<int>(missing.size()));
                }
                ++next;
                lock.unlock();
                make(mine, preparation.stop);
                lock.lock();
            }
        };
        const std::jthread other(work);
        work();
    }
    return !preparation.stop.stop_requested();
}

void TableStore::add_missing(MaterialKey material, std::vector<MaterialKey>& missing,
                             std::vector<MaterialKey>& seen) {
    if (!material.first || std::ranges::count(seen, material) > 0) {
        return;
    }
    seen.push_back(material);
    if (!find(material)) {
        missing.push_back(material);
        for (const MaterialKey successor : material.successors()) {
            add_missing(successor, missing, seen);
        }
    }
}

void TableStore::make(MaterialKey material, const std::stop_token& stop) {
    TableSet known;
    for (const MaterialKey successor : material.successors()) {
        known[successor.id()] = find(successor);
        if (!known[successor.id()]) {
            return;
        }
    }
    auto table = std::make_shared<const EndingTable>(solve(material, known, stop));
    if (table->empty()) {
        return;
    }
    std::string bytes = packed(material, *table);
    const bool is_written = os::replace_file(file_of(material), bytes).has_value();
    const std::scoped_lock lock(mutex_);
    if (!is_written) {
        unwritten_[material.id()] = std::move(bytes);
    }
    remember(material, std::move(table));
}

std::shared_ptr<const EndingTable> TableStore::find(MaterialKey material) {
    const std::scoped_lock lock(mutex_);
    if (const auto kept = std::ranges::find(recent_, material, &Recent::first);
        kept != recent_.end()) {
        return kept->second;
    }
    auto table = unpacked(
        material, unwritten_.contains(material.id())
                      ? unwritten_[material.id()]
                      : os::read_file(file_of(material), 2 * material.table_size()).value_or(""));
    if (!table) {
        return nullptr;
    }
    remember(material, std::make_shared<const EndingTable>(std::move(*table)));
    return recent_.back().second;
}

void TableStore::remember(MaterialKey material, std::shared_ptr<const EndingTable> table) {
    constexpr std::size_t most_bytes = std::size_t{96} << 20;
    recent_.emplace_back(material, std::move(table));
    std::size_t bytes = 0;
    for (const Recent& each : recent_) {
        bytes += each.second->size();
    }
    for (; bytes > most_bytes; recent_.pop_front()) {
        bytes -= recent_.front().second->size();
    }
}

} // namespace champion::tablebases
