#include "teaching/lessons/guide.h"

#include "core/base/text.h"
#include "teaching/lessons/glossary.h"
#include "teaching/lessons/lesson_reader.h"

#include <span>

// NOLINTBEGIN(misc-use-internal-linkage): generated.
namespace champion::embedded {

std::span<const std::byte> bound_guide();

} // namespace champion::embedded
// NOLINTEND(misc-use-internal-linkage)

namespace champion::lessons {
namespace {

void add_file(Guide& guide, std::string_view name, std::string_view text) {
    std::vector<Message> faults;
    Lesson lesson = read_lesson(text, faults);
    for (const Message& fault : faults) {
        guide.faults.push_back(phrase("Guide", "%1:%2").with(name, fault));
    }
    lesson.id = lesson_id_of(name);
    lesson.chapter = guide.chapters.size();
    if (lesson.id == "glossary") {
        guide.glossary = terms_in(lesson);
    } else if (lesson.id == "chapter") {
        guide.chapters.push_back({lesson.title, std::string(trimmed(lesson.prose()))});
    } else {
        guide.lessons.push_back(std::move(lesson));
    }
}

void check_links(Guide& guide, std::string_view source, const Text& text) {
    for (const Span& span : text) {
        if (span.kind == Span::Kind::link && guide.lesson(span.target) == nullptr) {
            guide.faults.push_back(
                phrase("Guide", "%1: There is no lesson “%2”.").with(source, span.target));
        }
    }
}

} // namespace

std::string Term::lesson() const {
    const auto link = std::ranges::find(meaning, Span::Kind::link, &Span::kind);
    return link != meaning.end() ? link->target : "";
}

const Lesson* Guide::lesson(std::string_view id) const {
    const auto found = std::ranges::find(lessons, id, &Lesson::id);
    return found != lessons.end() ? &*found : nullptr;
}

const Term* Guide::term(std::string_view name) const {
    const auto found = std::ranges::find(glossary, name, &Term::name);
    return found != glossary.end() ? &*found : nullptr;
}

std::string lesson_id_of(std::string_view file) {
    file = file.substr(file.rfind('/') + 1);
    file = file.substr(std::min(file.find_first_not_of("0123456789-"), file.size()));
    return std::string(file.substr(0, file.find('.')));
}

std::vector<BoundFile> files_in(std::string_view bound) {
    constexpr std::string_view mark = "=== ";
    std::vector<BoundFile> files;
    while (bound.starts_with(mark)) {
        const std::size_t end = std::min(bound.find("\n=== "), bound.size() - 1) + 1;
        const std::string_view file = bound.substr(mark.size(), end - mark.size());
        const std::size_t name_end = std::min(file.find('\n'), file.size());
        files.push_back(
            {file.substr(0, name_end), file.substr(std::min(name_end + 1, file.size()))});
        bound.remove_prefix(end);
    }
    return files;
}

Guide read_guide(std::string_view bound) {
    Guide guide;
    for (const BoundFile& file : files_in(bound)) {
        add_file(guide, file.name, file.text);
    }
    for (const Lesson& lesson : guide.lessons) {
        for (const Block& block : lesson.blocks) {
            check_links(guide, lesson.id, block.text);
        }
    }
    for (const Term& term : guide.glossary) {
        check_links(guide, term.name, term.meaning);
    }
    link_terms(guide);
    return guide;
}

const Guide& the_guide() {
    static const Guide guide =
        read_guide({reinterpret_cast<const char*>(embedded::bound_guide().data()),
                    embedded::bound_guide().size()});
    return guide;
}

} // namespace champion::lessons
