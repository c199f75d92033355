// Makes tables when they are asked for, and keeps them in a folder. Any thread may use it.
#pragma once

#include "core/os/files.h"
#include "engines/tablebases/retrograde.h"

#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace champion::tablebases {

struct Preparation {
    /// Called from any thread, one call at a time, as each missing table is begun.
    std::function<void(MaterialKey next, int done, int total)> on_progress;
    std::stop_token stop;
};

class TableStore {
public:
    explicit TableStore(os::Path folder) : folder_(std::move(folder)) {}

    /// Makes whatever is missing or damaged of that table and those that it can lead to, on two
    /// threads. False if it is stopped.
    bool prepare(MaterialKey material, const Preparation& preparation = {});

    /// Null if it has not been made.
    std::shared_ptr<const EndingTable> find(MaterialKey material);

private:
    using Recent = std::pair<MaterialKey, std::shared_ptr<const EndingTable>>;

    void add_missing(MaterialKey material, std::vector<MaterialKey>& missing,
                     std::vector<MaterialKey>& seen);
    void make(MaterialKey material, const std::stop_token& stop);
    void remember(MaterialKey material, std::shared_ptr<const EndingTable> table);
    os::Path file_of(MaterialKey material) const { return folder_ / (material.name() + ".table"); }

    os::Path folder_;
    std::mutex mutex_;
    std::deque<Recent> recent_;
    std::map<std::size_t, std::string> unwritten_; // Where the folder cannot be written to.
};

/// Under the user's cache.
os::Path usual_table_folder();

} // namespace champion::tablebases
