#include "io/formats/hdf5/worker/Types.h"

#include "model/core/Error.h"
#include "model/document/Keys.h"

namespace netloupe {
namespace {

H5::DataType copiedType(hid_t type)
{
    return adoptedHdf5<H5::DataType>(H5Tcopy(type));
}

H5::DataType memberType(const H5::DataType& record, unsigned index)
{
    return adoptedHdf5<H5::DataType>(H5Tget_member_type(record.getId(), index));
}

QByteArrayList memberNames(const H5::DataType& type)
{
    QByteArrayList names;
    for (int index = 0; index < checkedHdf5(H5Tget_nmembers(type.getId())); ++index) {
        char* name = H5Tget_member_name(type.getId(), index);
        names << QByteArray(name);
        H5free_memory(name);
    }
    return names;
}

/// Members of one type, packed.
H5::DataType recordType(const QByteArrayList& names, const H5::DataType& member)
{
    const H5::CompType record(std::size_t(names.size()) * member.getSize());
    for (qsizetype i = 0; i < names.size(); ++i)
        record.insertMember(names[i].toStdString(), i * member.getSize(), member);
    return record;
}

ElementType integerOfHdf5(std::size_t size, bool isSigned)
{
    using enum ElementType;
    if (size <= 2)
        return size == 1 ? (isSigned ? Int8 : UInt8) : (isSigned ? Int16 : UInt16);
    return size <= 4 ? (isSigned ? Int32 : UInt32) : (isSigned ? Int64 : UInt64);
}

ElementType floatOfHdf5(const H5::DataType& stored)
{
    if (stored.getSize() != 2)
        return stored.getSize() <= 4 ? ElementType::Float32 : ElementType::Float64;
    const std::size_t bias = H5Tget_ebias(stored.getId());
    return bias == 15 ? ElementType::Float16 : bias == 127 ? ElementType::BFloat16 : ElementType::Float32;
}

bool namesComplexParts(const QByteArrayList& names)
{
    const QByteArray joined = names.join(' ').toLower();
    return joined == "r i" || joined == "re im" || joined == "real imag";
}

AttributeValue attributeValueOf(Array values)
{
    const TypeKind kind = kindOf(values.type);
    const bool isScalar = values.shape.empty();
    if (kind == TypeKind::String) {
        Attributes list;
        for (const QByteArray& text : values.strings)
            list.push_back({QString::number(list.size()), QString::fromUtf8(text)});
        return isScalar ? list[0].value : list;
    }
    if (kind == TypeKind::Complex || values.shape.size() > 1)
        return isScalar ? AttributeValue(values.textAt(0))
                        : std::make_shared<const Tensor>(Tensor::fromArray(std::move(values)));
    const std::vector<double> numbers = values.toDoubles();
    if (kind == TypeKind::Float)
        return isScalar ? AttributeValue(numbers[0]) : numbers;
    if (kind == TypeKind::Bool && isScalar)
        return numbers[0] != 0;
    // A double cannot carry all 64 bits.
    const std::span<const std::int64_t> wide = values.as<std::int64_t>();
    const auto integers = elementSize(values.type) == 8 ? Shape(wide.begin(), wide.end())
                                                        : Shape(numbers.begin(), numbers.end());
    if (values.type == ElementType::UInt64 &&
        std::ranges::any_of(integers, [](std::int64_t bits) { return bits < 0; }))
        return isScalar ? AttributeValue(values.textAt(0)) : numbers;
    return isScalar ? AttributeValue(integers[0]) : integers;
}

AttributeValue readHdf5Attribute(const H5::Attribute& attribute, std::vector<unsigned> fields)
{
    constexpr std::int64_t maxBytes = 16 << 20;
    const Hdf5Element element(attribute.getDataType(), fields);
    if (!element.fieldNames.isEmpty()) {
        Attributes record;
        fields.push_back(0);
        for (const QString& name : element.fieldNames) {
            record.push_back({name, readHdf5Attribute(attribute, fields)});
            ++fields.back();
        }
        return record;
    }
    if (element.type == ElementType::Unknown)
        return unreadValue(element.unsupported);
    Shape shape = shapeOfSpace(attribute.getSpace());
    const std::int64_t count = elementCount(shape);
    if (count > maxBytes / std::int64_t(element.memoryType.getSize()))
        return unreadValue(
            formatted(Tr::tr("Not read: larger than the limit of %1 for an attribute. A save keeps it."),
                      bytesText(maxBytes)));
    Array values = element.decode(count, [&](void* out) { attribute.read(element.memoryType, out); });
    shape.insert(shape.end(), element.innerShape.begin(), element.innerShape.end());
    values.shape = shape;
    return attributeValueOf(std::move(values));
}

} // namespace

Hdf5Element::Hdf5Element(const H5::DataType& stored, std::span<const unsigned> fields)
{
    memoryType = describe(stored, fields);
}

H5::DataType Hdf5Element::describe(const H5::DataType& stored, std::span<const unsigned> fields)
{
    switch (stored.getClass()) {
    case H5T_INTEGER:
        type = integerOfHdf5(stored.getSize(), H5Tget_sign(stored.getId()) == H5T_SGN_2);
        return hdf5TypeOf(type);
    case H5T_FLOAT:
        type = floatOfHdf5(stored);
        return hdf5TypeOf(type);
#if H5_VERSION_GE(2, 0, 0)
    case H5T_COMPLEX:
        type = stored.getSize() <= 8 ? ElementType::Complex64 : ElementType::Complex128;
        return copiedType(type == ElementType::Complex64 ? H5T_COMPLEX_IEEE_F32LE : H5T_COMPLEX_IEEE_F64LE);
#endif
    case H5T_BITFIELD: {
        type = integerOfHdf5(stored.getSize(), false);
        const H5::DataType bits = copiedType(H5T_STD_B8LE);
        checkedHdf5(H5Tset_precision(bits.getId(), 8 * elementSize(type)));
        return bits;
    }
    case H5T_OPAQUE:
        type = ElementType::UInt8;
        innerShape.push_back(std::int64_t(stored.getSize()));
        return copiedType(stored.getId());
    case H5T_ENUM:
        return describeEnum(stored);
    case H5T_STRING:
        return describeString(stored);
    case H5T_COMPOUND:
        return describeRecord(stored, fields);
    case H5T_ARRAY: {
        std::vector<hsize_t> sizes(checkedHdf5(H5Tget_array_ndims(stored.getId())));
        checkedHdf5(H5Tget_array_dims2(stored.getId(), sizes.data()));
        innerShape.insert(innerShape.end(), sizes.begin(), sizes.end());
        const H5::DataType item = describe(stored.getSuper(), fields);
        return adoptedHdf5<H5::DataType>(H5Tarray_create2(item.getId(), sizes.size(), sizes.data()));
    }
    default:
        unsupported = stored.getClass() == H5T_VLEN ? Tr::tr("Lists of variable length are not read.")
                      : stored.getClass() == H5T_REFERENCE
                          ? Tr::tr("References to other objects are not read.")
                          : Tr::tr("This HDF5 type is not read.");
        return copiedType(H5T_STD_U8LE);
    }
}

H5::DataType Hdf5Element::describeRecord(const H5::DataType& stored, std::span<const unsigned> fields)
{
    const QByteArrayList names = memberNames(stored);
    if (!fields.empty())
        return recordType({names.at(fields[0])}, describe(memberType(stored, fields[0]), fields.subspan(1)));
    if (namesComplexParts(names) && memberType(stored, 0).getClass() == H5T_FLOAT &&
        memberType(stored, 1).getClass() == H5T_FLOAT) {
        const bool isSingle = std::max(memberType(stored, 0).getSize(), memberType(stored, 1).getSize()) <= 4;
        type = isSingle ? ElementType::Complex64 : ElementType::Complex128;
        return recordType(names, hdf5TypeOf(isSingle ? ElementType::Float32 : ElementType::Float64));
    }
    for (const QByteArray& name : names)
        fieldNames << QString::fromUtf8(name);
    return copiedType(H5T_STD_U8LE);
}

H5::DataType Hdf5Element::describeEnum(const H5::DataType& stored)
{
    const H5::DataType base = stored.getSuper();
    const QByteArrayList names = memberNames(stored);
    for (unsigned index = 0; index < names.size(); ++index) {
        std::vector<std::int64_t> buffer(base.getSize() / 8 + 1);
        checkedHdf5(H5Tget_member_value(stored.getId(), index, buffer.data()));
        checkedHdf5(H5Tconvert(base.getId(), H5T_STD_I64LE, 1, buffer.data(), nullptr, H5P_DEFAULT));
        enumerators.push_back({QString::fromUtf8(names[index]), buffer[0]});
    }
    const auto isAt = [&](const char* name, std::int64_t number) {
        const Attribute* found = findAttribute(enumerators, QLatin1String(name));
        return found && std::get<std::int64_t>(found->value) == number;
    };
    if (names.size() != 2 || !isAt("FALSE", 0) || !isAt("TRUE", 1))
        return describe(base, {});
    enumerators.clear();
    type = ElementType::Bool;
    return hdf5TypeOf(ElementType::UInt8);
}

H5::DataType Hdf5Element::describeString(const H5::DataType& stored)
{
    type = ElementType::String;
    stringWidth = stored.isVariableStr() ? 0 : std::int64_t(stored.getSize());
    isSpacePadded = stringWidth > 0 && H5Tget_strpad(stored.getId()) == H5T_STR_SPACEPAD;
    // The stored type itself, since a conversion would cut off a name that leaves no room for its terminator.
    return adoptedHdf5<H5::DataType>(H5Tget_native_type(stored.getId(), H5T_DIR_DEFAULT));
}

Array Hdf5Element::decode(std::int64_t count, const std::function<void(void*)>& read) const
{
    Array values = Array::zeros(type, {count * elementCount(innerShape)});
    if (values.count() == 0)
        return values;
    if (type != ElementType::String) {
        read(values.bytes.data());
    } else if (stringWidth == 0) {
        std::vector<char*> texts(values.strings.size());
        read(static_cast<void*>(texts.data()));
        for (std::size_t i = 0; i < texts.size(); ++i) {
            values.strings[i] = texts[i];
            H5free_memory(texts[i]);
        }
    } else {
        QByteArray padded(values.count() * stringWidth, 0);
        read(padded.data());
        for (std::int64_t i = 0; i < values.count(); ++i) {
            const char* start = padded.constData() + i * stringWidth;
            QByteArray& text = values.strings[i] = QByteArray(start, qsizetype(qstrnlen(start, stringWidth)));
            while (isSpacePadded && text.endsWith(' '))
                text.chop(1);
        }
    }
    return values;
}

H5::DataType hdf5TypeOf(ElementType type)
{
    const std::size_t size = elementSize(type);
    if (type == ElementType::Bool) {
        const H5::IntType base(H5::PredType::STD_I8LE);
        const H5::EnumType flag(base);
        for (std::int8_t number = 0; number < 2; ++number)
            flag.insert(number == 0 ? "FALSE" : "TRUE", &number);
        return flag;
    }
    if (kindOf(type) == TypeKind::Complex)
        return recordType({"r", "i"}, hdf5TypeOf(size == 8 ? ElementType::Float32 : ElementType::Float64));
    if (isInteger(type)) {
        const H5::DataType integer =
            copiedType(kindOf(type) == TypeKind::Signed ? H5T_STD_I8LE : H5T_STD_U8LE);
        checkedHdf5(H5Tset_precision(integer.getId(), 8 * size));
        return integer;
    }
    const H5::FloatType real(size == 8 ? H5::PredType::IEEE_F64LE : H5::PredType::IEEE_F32LE);
    if (size == 2) {
        const std::size_t exponentBits = type == ElementType::Float16 ? 5 : 8;
        real.setFields(15, 15 - exponentBits, exponentBits, 0, 15 - exponentBits);
        real.setSize(2);
        real.setEbias((1U << (exponentBits - 1)) - 1);
    }
    return real;
}

Shape shapeOfSpace(const H5::DataSpace& space)
{
    if (space.getSimpleExtentType() == H5S_NULL)
        return {0};
    std::vector<hsize_t> sizes(space.getSimpleExtentNdims());
    space.getSimpleExtentDims(sizes.data());
    return {sizes.begin(), sizes.end()};
}

Attributes attributesOfObject(const H5::H5Object& object)
{
    // One walk gives the names; opening by index would sort them all anew for each.
    QByteArrayList names;
    const auto collect = [](hid_t, const char* name, const H5A_info_t*, void* all) -> herr_t {
        *static_cast<QByteArrayList*>(all) << name;
        return 0;
    };
    checkedHdf5(H5Aiterate2(object.getId(), H5_INDEX_NAME, H5_ITER_INC, nullptr, collect, &names));
    Attributes attributes;
    for (const QByteArray& name : names) {
        noteLife();
        Attribute& attribute = attributes.emplace_back(Attribute{QString::fromUtf8(name)});
        try {
            withHdf5(
                [&] { attribute.value = readHdf5Attribute(object.openAttribute(name.constData()), {}); });
        } catch (const Error& error) {
            attribute.value = unreadValue(error.message());
        }
    }
    return attributes;
}

} // namespace netloupe
