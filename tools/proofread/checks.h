// Checking the guide and the path. Each prints its faults, and says whether there were none.
#pragma once

#include "examiner.h"

namespace champion::proofreading {

struct Request {
    std::vector<std::string> parts; ///< Ids, or the numbers of chapters or stages. Empty for all.
    std::string folder;             ///< Empty for what is built in.
    std::string confirmed;          ///< A file that remembers the steps that need no second look.
    std::uint64_t nodes = 300'000;
    bool scores = false;

    bool wants(const std::string& id, std::size_t number) const {
        return parts.empty() ||
               std::ranges::count(parts, id) + std::ranges::count(parts, std::to_string(number)) >
                   0;
    }

    /// The Markdown files in the folder, each after a line "=== NAME".
    std::string bound_files() const;
};

bool check_guide(const Request& request, Examiner& examiner);
bool check_path(const Request& request, Examiner& examiner);

} // namespace champion::proofreading
