// Words for the user, made below the window. A Message keeps its template apart from its arguments,
// so that the window can translate the whole sentence and the command line can print it in English.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace champion {

class Message {
public:
    /// Gives the template to use for a context and an English template. The count chooses among
    /// the forms of a plural, and is -1 where there is none.
    using Translator = std::function<std::string(const char* context, const char* text, int count)>;

    Message() = default;

    /// Text that is shown as it is, such as a name or a quotation from a file.
    static Message verbatim(std::string text);

    /// Adds arguments for %1, %2 and so on: text, whole numbers or other messages.
    template <typename... Arguments>
    Message with(const Arguments&... arguments) && {
        (arguments_.push_back(as_argument(arguments)), ...);
        return std::move(*this);
    }

    std::string english() const;
    std::string translated(const Translator& translate) const;

    bool empty() const { return text_.empty(); }
    bool operator==(const Message& other) const;

private:
    friend Message phrase(const char* context, const char* text);
    friend class Plural;

    static Message as_argument(const Message& message) { return message; }
    static Message as_argument(std::string_view text) { return verbatim(std::string(text)); }
    static Message as_argument(char letter) { return verbatim(std::string(1, letter)); }
    static Message as_argument(std::integral auto number) {
        return verbatim(std::to_string(number));
    }

    const char* context_ = nullptr; // Null for verbatim text.
    std::string text_;
    std::vector<Message> arguments_;
    int count_ = -1;
};

/// A translatable template. Both arguments must be literals, for lupdate to find.
Message phrase(const char* context, const char* text);

class Plural {
public:
    explicit Plural(Message message) : message_(std::move(message)) {}

    Message of(std::integral auto count) && {
        message_.count_ = static_cast<int>(count);
        return std::move(message_);
    }

private:
    Message message_;
};

/// A template with a number, %n, on which its wording depends: many languages have several plurals.
/// English is given just this one, so a single thing needs a phrase of its own.
Plural plural_phrase(const char* context, const char* text);

/// Whole sentences, one after the other. Either may be empty.
Message operator+(const Message& first, const Message& second);

/// "a", "a and b", "a, b and c".
Message listed(const std::vector<Message>& items);

} // namespace champion
