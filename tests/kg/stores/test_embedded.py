from kg.stores.embedded import EmbeddedStore
from tests.kg.stores.test_stores import cost, costing, publish


async def test_builds_in_a_folder_whose_name_reads_as_a_pattern(tmp_path):
    store = EmbeddedStore(tmp_path / '医院 "[1]"')
    assert await cost(await publish(store, "a", costing("十元。"))) == ["十元。"]
