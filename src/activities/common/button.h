// A button on a card. Each activity has an enum of its own buttons, with a `label_of` beside it,
// and a card can hold any of them.
//
//     Button button = TaskButton::hint;
//     button.as<TaskButton>(); // TaskButton::hint
//     button.as<CardButton>(); // Empty
#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <typeindex>

namespace champion {

/// Those that any card may have.
enum class CardButton : std::uint8_t { dismiss, cancel, show_me, previous_slide, next_slide };

Message label_of(CardButton button);

class Button {
public:
    template <typename Kind>
        requires std::is_enum_v<Kind> && requires(Kind kind) { label_of(kind); }
    Button(Kind kind) // NOLINT(google-explicit-constructor): a card lists its buttons by name.
        : kind_(typeid(Kind)), value_(static_cast<int>(kind)), label_(label_of(kind)) {}

    const Message& label() const { return label_; }

    template <typename Kind>
    std::optional<Kind> as() const {
        return kind_ == typeid(Kind) ? std::optional(static_cast<Kind>(value_)) : std::nullopt;
    }

    bool operator==(const Button& other) const {
        return kind_ == other.kind_ && value_ == other.value_;
    }

private:
    std::type_index kind_;
    int value_;
    Message label_;
};

} // namespace champion
