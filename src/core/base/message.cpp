#include "core/base/message.h"

namespace champion {

Message phrase(const char* context, const char* text) {
    Message message;
    message.context_ = context;
    message.text_ = text;
    return message;
}

Plural plural_phrase(const char* context, const char* text) {
    return Plural(phrase(context, text));
}

Message Message::verbatim(std::string text) {
    Message message;
    message.text_ = std::move(text);
    return message;
}

std::string Message::english() const {
    return translated(
        [](const char* /*context*/, const char* text, int /*count*/) { return text; });
}

std::string Message::translated(const Translator& translate) const {
    if (context_ == nullptr) {
        return text_;
    }
    // One pass, so that a "%2" inside an argument stays text.
    const std::string pattern = translate(context_, text_.c_str(), count_);
    std::string result;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto argument = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && argument < arguments_.size()) {
            result += arguments_[argument].translated(translate);
            ++i;
        } else if (pattern[i] == '%' && pattern[i + 1] == 'n' && count_ >= 0) {
            result += std::to_string(count_);
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

bool Message::operator==(const Message& other) const {
    return text_ == other.text_ && arguments_ == other.arguments_ && count_ == other.count_;
}

Message operator+(const Message& first, const Message& second) {
    if (first.empty() || second.empty()) {
        return first.empty() ? second : first;
    }
    return phrase("Sentences", "%1 %2").with(first, second);
}

Message listed(const std::vector<Message>& items) {
    Message list = items.empty() ? Message() : items.front();
    for (std::size_t next = 1; next < items.size(); ++next) {
        list = (next + 1 == items.size() ? phrase("Sentences", "%1 and %2")
                                         : phrase("Sentences", "%1, %2"))
                   .with(list, items[next]);
    }
    return list;
}

} // namespace champion
