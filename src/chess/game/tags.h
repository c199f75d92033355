// The named facts about a game, in the order they were given.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace champion {

struct Tag {
    std::string name;
    std::string value;

    bool operator==(const Tag&) const = default;
};

class Tags {
public:
    bool has(std::string_view name) const {
        return std::ranges::find(tags_, name, &Tag::name) != end();
    }

    /// Empty if there is no such tag.
    std::string_view get(std::string_view name) const {
        const auto tag = std::ranges::find(tags_, name, &Tag::name);
        return tag == end() ? std::string_view() : tag->value;
    }

    /// Empty also where the value is only PGN's question marks for "unknown".
    std::string_view known(std::string_view name) const {
        const std::string_view value = get(name);
        return value.find_first_not_of("?.") == std::string_view::npos ? "" : value;
    }

    void set(std::string_view name, std::string value) {
        if (const auto tag = std::ranges::find(tags_, name, &Tag::name); tag != tags_.end()) {
            tag->value = std::move(value);
        } else {
            tags_.push_back({std::string(name), std::move(value)});
        }
    }

    void erase(std::string_view name) {
        std::erase_if(tags_, [&](const Tag& tag) { return tag.name == name; });
    }

    void reserve(std::size_t count) { tags_.reserve(count); }
    std::size_t size() const { return tags_.size(); }
    std::vector<Tag>::const_iterator begin() const { return tags_.begin(); }
    std::vector<Tag>::const_iterator end() const { return tags_.end(); }

    bool operator==(const Tags&) const = default;

private:
    std::vector<Tag> tags_;
};

} // namespace champion
