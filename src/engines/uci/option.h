// What an engine says of itself in its greeting: its name, and the options that it has.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace champion::uci {

struct Option {
    enum class Type : std::uint8_t { check, spin, combo, button, string };

    std::string name; ///< As the engine spells it.
    Type type = Type::string;
    std::string usual; ///< Its default.
    std::int64_t least = INT32_MIN;
    std::int64_t most = INT32_MAX;
    std::vector<std::string> choices;

    /// The nearest value that the option can take, as the engine spells it. Empty if `wanted` is
    /// not of its type.
    std::optional<std::string> nearest_to(std::string_view wanted) const;

    bool operator==(const Option&) const = default;
};

/// From the words of a line that starts with "option". Empty if they give no name.
std::optional<Option> parse_option(std::span<const std::string_view> words);

struct Greeting {
    std::string name;
    std::vector<Option> options;

    /// The name is matched in any case. Null if there is no such option.
    const Option* option(std::string_view wanted) const;

    /// The rating that the engine will be set to, if it is asked for that one. Empty if it cannot
    /// be weakened.
    std::optional<int> rating_nearest_to(int wanted) const;

    bool operator==(const Greeting&) const = default;
};

} // namespace champion::uci
