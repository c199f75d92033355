// The functions of files.h that write.

#include "core/os/attributes.h"
#include "core/os/draft.h"
#include "core/os/places.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace champion::os {
namespace {

/// Where a chain of links leads, even if nothing is there yet.
Path past_links(Path path) {
    constexpr int most_links = 40;
    std::error_code not_a_link;
    for (int links = 0; links < most_links; ++links) {
        const Path next = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) {
            break;
        }
        path = folder_of(path) / next;
    }
    return path;
}

Path with_label(const Path& path, std::string_view label) {
    return folder_of(path) /
           fmt::format("{}-{}{}", path.stem().string(), label, path.extension().string());
}

Expected<void> create_file(const Path& path, const Source& contents) {
    const Path target = past_links(path);
    const Draft draft(folder_of(target), Draft::Access::usual);
    if (!draft) {
        return failure(write_error(path));
    }
    return draft.fill(contents, path).and_then([&] {
        return draft.rename_over(target) ? Expected<void>() : failure(write_error(path));
    });
}

/// The draft gets a name that the user would find after a crash, and loses it once all is synced.
Expected<void> overwrite_from(const Draft& draft, const Descriptor& file, const Path& path) {
    auto copy = InputFile::open(draft.path());
    if (!copy) {
        return failure(copy.error());
    }
    const auto size = static_cast<off_t>(copy->size());
    const bool has_room = size == 0 ||
                          fallocate(file.number(), FALLOC_FL_KEEP_SIZE, 0, size) == 0 ||
                          errno == EOPNOTSUPP;
    if (!has_room) {
        return failure(write_error(path));
    }
    const auto recovery =
        draft.keep_as(with_label(folder_of(draft.path()) / path.filename(), "recovery"));
    if (!recovery) {
        return failure(recovery.error());
    }
    auto written =
        write_and_sync([&](std::span<char> buffer) { return copy->read(buffer); }, file, path);
    if (written && (ftruncate(file.number(), size) != 0 || fsync(file.number()) != 0)) {
        written = failure(write_error(path));
    }
    if (!written) {
        return failure(written.error() +
                       phrase("Files", "A whole copy is kept as %1.").with(recovery->string()));
    }
    unlink(recovery->c_str());
    return {};
}

Expected<void> replace_regular_file(const Path& path, const Descriptor& file, bool has_other_names,
                                    const Source& contents) {
    const Path target = past_links(path);
    if (const Draft beside(folder_of(target), Draft::Access::owner_only); beside) {
        return beside.fill(contents, path).and_then([&] {
            const bool is_renamed = !has_other_names && copy_attributes(file, beside.file()) &&
                                    beside.rename_over(target);
            return is_renamed ? Expected<void>() : overwrite_from(beside, file, path);
        });
    }
    // A file may be open to us in a folder that is not.
    const Message refusal = write_error(path);
    if (errno != EACCES && errno != EPERM && errno != EROFS) {
        return failure(refusal);
    }
    const Draft elsewhere(UserFolders::from_environment().state / "recovery",
                          Draft::Access::owner_only);
    if (!elsewhere) {
        return failure(refusal);
    }
    return elsewhere.fill(contents, path).and_then([&] {
        return overwrite_from(elsewhere, file, path);
    });
}

} // namespace

Expected<void> replace_file(const Path& path, const Source& contents) {
    // Without O_NONBLOCK, a pipe that nobody reads would keep us here for ever.
    const Descriptor file(open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
    if (!file && errno == ENOENT) {
        return create_file(path, contents);
    }
    struct stat status{};
    if (!file || fstat(file.number(), &status) != 0 || fcntl(file.number(), F_SETFL, 0) != 0) {
        return failure(write_error(path));
    }
    // A device or a pipe must not be renamed away.
    return S_ISREG(status.st_mode) ? replace_regular_file(path, file, status.st_nlink > 1, contents)
                                   : write_and_sync(contents, file, path);
}

Expected<void> replace_file(const Path& path, std::string_view contents) {
    return replace_file(path, source_of_text(std::string(contents)));
}

Expected<Path> keep_aside(const Path& path) {
    return move_to_free_name(path, with_label(path, "damaged"));
}

Expected<Path> copy_aside(const Path& path, std::string_view label) {
    constexpr std::size_t largest = std::size_t{64} << 20;
    const Path wanted = with_label(path, label);
    return read_file(path, largest).and_then([&](const std::string& contents) -> Expected<Path> {
        if (read_file(wanted, contents.size()) == contents) {
            return wanted;
        }
        const Draft draft(folder_of(path), Draft::Access::owner_only);
        if (!draft) {
            return failure(write_error(wanted));
        }
        return draft.fill(source_of_text(contents), wanted).and_then([&] {
            return draft.keep_as(wanted);
        });
    });
}

} // namespace champion::os
