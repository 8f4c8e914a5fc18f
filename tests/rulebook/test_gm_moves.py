from .pages import Form, published, url


def test_a_games_gm_moves_are_edited_one_to_a_line(admin_client, dungeon):
    form = Form(admin_client.get(url(dungeon)))
    assert form.post(gm_moves="Dim the lights\r\n\r\n Knock, twice \r\n").status_code == 302
    assert published(dungeon).gm_moves == ("Dim the lights", "Knock, twice")
