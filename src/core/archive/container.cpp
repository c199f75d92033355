#include "core/archive/container.h"

#include "core/archive/decompression.h"
#include "core/base/text.h"

#include <archive.h>
#include <archive_entry.h>

namespace champion::archive {
namespace {

/// Fewer than `count` only if there are no more.
Expected<std::string> first_bytes(const Source& source, std::size_t count) {
    std::string bytes(count, '\0');
    std::size_t filled = 0;
    while (filled < count) {
        const auto more = source(std::span(bytes).subspan(filled));
        if (!more) {
            return failure(more.error());
        }
        if (*more == 0) {
            break;
        }
        filled += *more;
    }
    return bytes.substr(0, filled);
}

} // namespace

Container::Container(Source bytes)
    : bytes_(std::move(bytes)), block_(1 << 14), archive_(nullptr, archive_read_free) {}

Expected<std::optional<std::string>> Container::next_entry() {
    if (const auto opened = archive_ ? Expected<void>() : open(); !opened) {
        return failure(opened.error());
    }
    for (;;) {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(archive_.get(), &entry);
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY ||
            (status == ARCHIVE_EOF && source_error_)) {
            return failure(last_error());
        }
        const int format = archive_format(archive_.get());
        const bool has_names = format != ARCHIVE_FORMAT_RAW && format != ARCHIVE_FORMAT_EMPTY;
        is_packed_ |= has_names || archive_filter_count(archive_.get()) > 1;
        if (status == ARCHIVE_EOF) {
            return std::nullopt;
        }
        if (!has_names) {
            return std::string();
        }
        if (archive_entry_filetype(entry) == AE_IFREG) {
            const char* name = archive_entry_pathname(entry);
            return name != nullptr ? name : "?";
        }
    }
}

Expected<std::size_t> Container::read(std::span<char> buffer) {
    const la_ssize_t count = archive_read_data(archive_.get(), buffer.data(), buffer.size());
    if (count < 0 || (count == 0 && source_error_)) {
        return failure(last_error());
    }
    return count;
}

Expected<void> Container::open() {
    const auto signature = first_bytes(bytes_, signature_bytes);
    if (!signature) {
        return failure(signature.error());
    }
    bytes_ = concatenated(source_of_text(*signature), std::move(bytes_));
    if (const auto compression = compression_of(*signature)) {
        bytes_ = decompressed(std::move(bytes_), *compression);
        is_packed_ = true;
    }
    archive_.reset(archive_read_new());
    for (const auto support :
         {archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_format_zip_streamable, archive_read_support_format_tar,
          archive_read_support_format_raw, archive_read_support_format_empty}) {
        support(archive_.get());
    }
    const auto give_block = [](::archive* /*archive*/, void* self, const void** block) {
        Container& container = *static_cast<Container*>(self);
        *block = container.block_.data();
        return la_ssize_t{container.refill()};
    };
    if (archive_read_open(archive_.get(), this, nullptr, give_block, nullptr) != ARCHIVE_OK) {
        is_packed_ = true;
        return failure(last_error());
    }
    return {};
}

/// libarchive reads ahead, and would drop what it holds at an error. So it is shown an end, and the
/// error is reported once all that came before it has been read.
std::ptrdiff_t Container::refill() {
    const auto count = source_error_ ? std::size_t{0} : bytes_(block_);
    if (!count) {
        source_error_ = count.error();
    }
    return static_cast<std::ptrdiff_t>(count.value_or(0));
}

Message Container::last_error() const {
    const char* text = archive_error_string(archive_.get());
    const std::string cause = lower_case(text != nullptr ? text : "truncated");
    if (source_error_) {
        return *source_error_;
    }
    if (cause.find("passphrase") != std::string::npos ||
        cause.find("encrypt") != std::string::npos) {
        return phrase("Archive", "The archive needs a password. Unpack it first.");
    }
    return cause.starts_with("truncated") || cause.ends_with("no progress is possible")
               ? phrase("Archive", "The compressed file is cut short.")
               : damage(trimmed(text));
}

} // namespace champion::archive
