#include "activities/common/drawings.h"

#include "core/base/text.h"

namespace champion {

std::vector<Arrow> drawings_in(std::string_view comment) {
    using Meaning = Arrow::Meaning;
    constexpr std::size_t most = 32;
    std::vector<Arrow> arrows;
    for (const std::string_view command : split(comment, '[')) {
        if (!command.starts_with("%cal ") && !command.starts_with("%csl ")) {
            continue;
        }
        for (std::string_view item : split(command.substr(0, command.find(']')).substr(5), ',')) {
            item = trimmed(item);
            if ((item.size() != 3 && item.size() != 5) || arrows.size() == most) {
                continue;
            }
            const auto from = Square::named(item.substr(1, 2));
            const auto to = Square::named(item.substr(item.size() - 2));
            if (from && to) {
                arrows.push_back({*from, *to, item[0] == 'R' ? Meaning::danger : Meaning::advice});
            }
        }
    }
    return arrows;
}

} // namespace champion
