def test_typed_dice_do_not_follow_the_selection_to_another_character(gm):
    gm.select("Juno Pak")
    gm.type("3")
    gm.select("Auntie Grist")
    assert gm.panel("action").page.real_dice.text() == ""
