#include "io/formats/tensorflow/Variables.h"

#include "io/core/ByteReader.h"
#include "io/core/StoredTensor.h"
#include "io/formats/tensorflow/Values.h"
#include "model/core/Error.h"

// A checkpoint's index is a sorted table of blocks, as LevelDB writes them, from names to places in data
// files.
namespace netloupe::tensorflow {
namespace {

using PairVisitor = std::function<void(const QByteArray& key, const BytesPtr& value)>;

/// `handle` is at the block's offset and size. Each key is stored without the start that it shares with the
/// last.
void forEachPair(const BytesPtr& table, ByteReader& handle, std::int64_t& allowance, const PairVisitor& visit)
{
    constexpr qsizetype maxKeyBytes = 4096;
    const std::int64_t offset = handle.varint();
    const BytesPtr block = byteRange(table, offset, handle.varint());
    allowance -= block->size();
    if (allowance < 0 || ByteReader(table, offset + block->size()).number<std::uint8_t>() != 0)
        fail(Tr::tr("The file is damaged or cut short at byte %1."), offset);
    const std::int64_t restarts = ByteReader(block, block->size() - 4).number<std::uint32_t>();
    ByteReader pairs(byteRange(block, 0, block->size() - 4 * (restarts + 1)));
    for (QByteArray key; pairs.left() > 0;) {
        key.truncate(std::clamp<qsizetype>(pairs.varint(), 0, maxKeyBytes));
        const std::int64_t ownBytes = pairs.varint();
        const std::int64_t valueBytes = pairs.varint();
        key += pairs.take(ownBytes);
        visit(key, memoryBytes(pairs.take(valueBytes).toByteArray()));
    }
}

} // namespace

void addVariables(const Folder& folder, const QString& prefix, Document& document)
{
    constexpr std::int64_t footerBytes = 48;
    const BytesPtr table = folder.find(prefix + ".index");
    if (!table)
        return;
    ByteReader footer(table, table->size() - footerBytes);
    footer.varint();
    footer.varint();
    std::int64_t shards = 1;
    ByteOrder order = ByteOrder::Little;
    UniqueKeys keys;
    const PairVisitor addVariable = [&](const QByteArray& key, const BytesPtr& value) {
        const protobuf::MessageFile file(value);
        const protobuf::Message place = file.all();
        if (key.isEmpty()) {
            shards = integerIn(place, 1);
            order = integerIn(place, 2) == 0 ? ByteOrder::Little : ByteOrder::Big;
            return;
        }
        const ElementType type = dataTypeNumbered(integerIn(place, 1));
        // The strings are the checkpoint's own bookkeeping.
        if (type == ElementType::String)
            return;
        addTensorEntry(
            document, {.key = keys.take(QString::fromUtf8(key).remove("/.ATTRIBUTES/VARIABLE_VALUE"))}, [&] {
                if (!isNumeric(type) || hasField(place, 7))
                    fail(Tr::tr("The type \"%1\" is not supported."),
                         hasField(place, 7) ? "sliced " + toText(type) : toText(type));
                const BytesPtr data =
                    folder.open(prefix + QString::asprintf(".data-%05lld-of-%05lld",
                                                           qint64(integerIn(place, 3)), qint64(shards)));
                return storedTensor(type, shapeIn(messageIn(place, 2)).value_or(Shape()),
                                    byteRange(data, integerIn(place, 4), integerIn(place, 5)), order);
            });
    };
    std::int64_t allowance = table->size();
    forEachPair(table, footer, allowance, [&](const QByteArray&, const BytesPtr& place) {
        ByteReader handle(place);
        forEachPair(table, handle, allowance, addVariable);
    });
}

} // namespace netloupe::tensorflow
