#include "core/archive/decompression.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <memory>
#include <vector>

namespace champion::archive {
namespace {

/// What one call to a library has done.
struct Step {
    std::size_t taken = 0;
    std::size_t given = 0;
    bool ends_frame = false;
};

class Zstandard {
public:
    Zstandard() {
        const int widest = ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound;
        ZSTD_DCtx_setParameter(stream_.get(), ZSTD_d_windowLogMax, widest);
    }

    Expected<Step> step(std::string_view packed, std::span<char> room) {
        ZSTD_inBuffer in{packed.data(), packed.size(), 0};
        ZSTD_outBuffer out{room.data(), room.size(), 0};
        const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
        if (ZSTD_isError(status) != 0) {
            return failure(damage(ZSTD_getErrorName(status)));
        }
        return Step{in.pos, out.pos, status == 0};
    }

private:
    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(),
                                                                       ZSTD_freeDStream};
};

class Gzip {
public:
    Gzip() { inflateInit2(&stream_, with_gzip_header + MAX_WBITS); }
    Gzip(const Gzip&) = delete;
    Gzip& operator=(const Gzip&) = delete;
    ~Gzip() { inflateEnd(&stream_); }

    Expected<Step> step(std::string_view packed, std::span<char> room) {
        if (stream_.total_in == 0 && packed.starts_with('\0')) { // Padding after a member.
            return Step{1, 0, true};
        }
        stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream_.avail_in = static_cast<uInt>(packed.size());
        stream_.next_out = reinterpret_cast<Bytef*>(room.data());
        stream_.avail_out = static_cast<uInt>(room.size());
        const int status = inflate(&stream_, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
            return failure(damage(stream_.msg != nullptr ? stream_.msg : zError(status)));
        }
        if (status == Z_STREAM_END) { // Another member may follow.
            inflateReset(&stream_);
        }
        return Step{packed.size() - stream_.avail_in, room.size() - stream_.avail_out,
                    status == Z_STREAM_END};
    }

private:
    static constexpr int with_gzip_header = 16;
    z_stream stream_{};
};

template <typename Library>
class Decompressor {
public:
    explicit Decompressor(Source packed) : source_(std::move(packed)) {}

    Expected<std::size_t> read(std::span<char> buffer) {
        for (;;) {
            const auto step = library_.step(unread_, buffer);
            if (!step) {
                return failure(step.error());
            }
            unread_.remove_prefix(step->taken);
            in_frame_ = step->taken + step->given > 0 ? !step->ends_frame : in_frame_;
            if (step->given > 0) {
                return step->given;
            }
            if (!unread_.empty()) {
                continue;
            }
            auto count = source_(packed_);
            if (count == std::size_t{0} && in_frame_) {
                return failure(phrase("Archive", "The compressed file is cut short."));
            }
            if (!count || *count == 0) {
                return count;
            }
            unread_ = {packed_.data(), *count};
        }
    }

private:
    Source source_;
    Library library_;
    std::vector<char> packed_ = std::vector<char>(1 << 14);
    std::string_view unread_{packed_.data(), 0};
    bool in_frame_ = false;
};

template <typename Library>
Source through(Source packed) {
    return [decompressor = std::make_shared<Decompressor<Library>>(std::move(packed))](
               std::span<char> buffer) { return decompressor->read(buffer); };
}

} // namespace

std::optional<Compression> compression_of(std::string_view signature) {
    if (signature.starts_with("\x1f\x8b\x08")) {
        return Compression::gzip;
    }
    // Files that were packed in parallel, as Lichess's are, start with a frame to skip.
    const bool skips_a_frame = signature.size() == signature_bytes &&
                               signature.substr(1) == "\x2a\x4d\x18" && signature[0] >> 4 == 5;
    return signature == "\x28\xb5\x2f\xfd" || skips_a_frame ? std::optional(Compression::zstandard)
                                                            : std::nullopt;
}

Source decompressed(Source packed, Compression compression) {
    return compression == Compression::gzip ? through<Gzip>(std::move(packed))
                                            : through<Zstandard>(std::move(packed));
}

Message damage(std::string_view cause) {
    return phrase("Archive", "The compressed file is damaged: %1.").with(cause);
}

} // namespace champion::archive
