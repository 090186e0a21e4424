#pragma once

#include "io/worker/Channel.h"
#include "io/worker/ReadAhead.h"
#include "model/core/Bytes.h"

#include <unordered_map>

namespace netloupe {

enum class LoanId : std::uint64_t {};
LoanId newLoanId();

/// A worker asks for at most this many bytes or elements at once.
constexpr std::int64_t maxBytesAsked = 2'000'000;

struct BytesQuestion {
    LoanId id{};
    std::int64_t offset = 0;
    std::int64_t count = 0;
};

struct ValuesQuestion {
    LoanId id{};
    /// Of a feed; negative for a tensor.
    std::int64_t item = -1;
    std::int64_t first = 0;
    std::int64_t count = 0;
};

/// The answer has this item and some that follow, each as a Tensor and whether its values were held back.
struct ItemsQuestion {
    LoanId id{};
    std::int64_t first = 0;
};

/// The bytes, tensors and feeds that a worker may read during one call. It reads them through its caller, so
/// it opens no file, and sees the very version that the caller does, in whatever archive or copy that lies.
class Loans {
public:
    LoanId lend(BytesPtr bytes, LoanId id = newLoanId());
    LoanId lend(Tensor tensor);
    LoanId lend(FeedPtr feed);

    /// Reads the question that has just arrived, and gives what writes the answer. Throws Error.
    std::function<void(WireWriter&)> answerTo(MessageKind kind, WireReader& question);

private:
    template <class T>
    const T& lent(LoanId id) const;
    const Tensor& itemOf(LoanId feed, std::int64_t index);
    QByteArray itemsFrom(const ItemsQuestion& asked);

    std::unordered_map<LoanId, std::variant<BytesPtr, Tensor, FeedPtr>> m_lent;
    std::unordered_map<LoanId, ReadAhead> m_items;
    std::vector<std::byte> m_buffer;
};

} // namespace netloupe
