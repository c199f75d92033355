#include "chess/game/comment.h"

#include "chess/game/glyphs.h"
#include "core/base/text.h"

namespace champion {
namespace {

constexpr std::string_view diagram_command = "[#]";
constexpr std::string_view arrows_command = "[%cal ";
constexpr std::string_view rings_command = "[%csl ";

/// In the order of `Arrow::Meaning`.
constexpr std::string_view colour_letters = "BRGY";

struct CommentParts {
    std::string words;
    std::vector<std::string_view> commands;
};

/// Each run of white space becomes one space, or the one or two line breaks that it holds.
std::string evenly_spaced(std::string_view text) {
    std::string even;
    std::size_t breaks = 0;
    bool has_gap = false;
    for (const char c : text) {
        if (static_cast<unsigned char>(c) <= ' ') {
            has_gap = true;
            breaks += c == '\n' ? 1 : 0;
            continue;
        }
        if (has_gap && !even.empty()) {
            even += breaks == 0 ? " " : std::string(std::min<std::size_t>(breaks, 2), '\n');
        }
        even += c;
        has_gap = false;
        breaks = 0;
    }
    return even;
}

CommentParts parts_of(std::string_view comment) {
    CommentParts parts;
    for (auto open = comment.find('['); open != std::string_view::npos; open = comment.find('[')) {
        parts.words += comment.substr(0, open);
        comment.remove_prefix(open);
        if (comment.starts_with("[%") || comment.starts_with(diagram_command)) {
            parts.commands.push_back(
                comment.substr(0, std::min(comment.find(']'), comment.size() - 1) + 1));
            comment.remove_prefix(parts.commands.back().size());
            parts.words += ' ';
        } else {
            parts.words += '[';
            comment.remove_prefix(1);
        }
    }
    parts.words = evenly_spaced(parts.words.append(comment));
    return parts;
}

std::string whole_of(const CommentParts& parts) {
    std::string comment = parts.words;
    for (const std::string_view command : parts.commands) {
        comment.append(comment.empty() ? "" : " ").append(command);
        comment += command.ends_with(']') ? "" : "]"; // Or it would swallow the next.
    }
    return comment;
}

bool is_drawing(std::string_view command) {
    return command.starts_with(arrows_command) || command.starts_with(rings_command);
}

} // namespace

std::string words_in(std::string_view comment) {
    return parts_of(comment).words;
}

std::string with_words(std::string_view comment, std::string_view words) {
    std::string fresh = evenly_spaced(words);
    for (auto open = fresh.find('['); open != std::string::npos; open = fresh.find('[', open + 1)) {
        if (fresh.compare(open, 2, "[%") == 0 || fresh.compare(open, 3, diagram_command) == 0) {
            fresh.insert(open + 1, " ");
        }
    }
    const CommentParts old = parts_of(comment);
    return fresh == old.words ? std::string(comment) : whole_of({fresh, old.commands});
}

std::vector<Arrow> drawings_in(std::string_view comment) {
    constexpr std::size_t most = 128;
    std::vector<Arrow> drawings;
    for (std::string_view command : parts_of(comment).commands) {
        if (!is_drawing(command)) {
            continue;
        }
        command = command.substr(0, command.find(']')).substr(arrows_command.size());
        for (std::string_view item : split(command, ',')) {
            item = trimmed(item);
            if ((item.size() != 3 && item.size() != 5) || drawings.size() == most) {
                continue;
            }
            const auto from = Square::named(item.substr(1, 2));
            const auto to = Square::named(item.substr(item.size() - 2));
            const std::size_t colour = colour_letters.find(item[0]);
            if (from && to) {
                drawings.push_back({*from, *to,
                                    colour == std::string_view::npos
                                        ? Arrow::Meaning::drawn
                                        : static_cast<Arrow::Meaning>(colour)});
            }
        }
    }
    return drawings;
}

std::string with_drawings(std::string_view comment, std::span<const Arrow> drawings) {
    std::string rings;
    std::string arrows;
    for (const Arrow& drawing : drawings) {
        const bool is_ring = drawing.from == drawing.to;
        std::string& command = is_ring ? rings : arrows;
        const std::string_view opening = is_ring ? rings_command : arrows_command;
        command += command.empty() ? opening : ",";
        command += colour_letters[static_cast<std::size_t>(drawing.meaning)];
        command += drawing.from.name() + (is_ring ? "" : drawing.to.name());
    }
    CommentParts parts = parts_of(comment);
    std::erase_if(parts.commands, is_drawing);
    for (std::string* command : {&rings, &arrows}) {
        if (!command->empty()) {
            parts.commands.emplace_back(*command += ']');
        }
    }
    return whole_of(parts);
}

bool wants_diagram(const Notes& notes) {
    Glyphs others = notes.glyphs;
    toggle_glyph(others, diagram_glyph);
    return others.size() < notes.glyphs.size() ||
           notes.comment.find(diagram_command) != std::string::npos;
}

void set_diagram(Notes& notes, bool is_wanted) {
    if (CommentParts parts = parts_of(notes.comment);
        std::erase(parts.commands, diagram_command) > 0) {
        notes.comment = whole_of(parts);
    }
    if (wants_diagram(notes) != is_wanted) {
        toggle_glyph(notes.glyphs, diagram_glyph);
    }
}

} // namespace champion
