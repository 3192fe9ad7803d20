# Regions beyond the countries, states and counties that the Earth's data names itself.
# A key may give several spellings, with " / " between them. The lists were written by a model.

# Each has GeoNames' codes of countries, continents or states, and perhaps a box that limits it:
# [south, west, north, east].
groups:
  Europe: {continents: EU, states: TR.34 TR.22 TR.59 TR.39, box: [35.3, -25, 71.5, 45]}
  Asia: {continents: AS, countries: RU, box: [-11, 26, 66, 147]}
  Africa: {continents: AF}
  North America: {continents: NA, box: [7, -170, 66, -52]}
  South America: {continents: SA}
  The Americas: {continents: NA SA, box: [-56, -170, 66, -34]}
  Latin America: {continents: SA, countries: MX GT BZ SV HN NI CR PA CU DO HT PR}
  Oceania: {continents: OC, box: [-48, 112, 0, 190]}
  Australasia: {countries: AU NZ PG}
  Antarctica: {continents: AN}
  Britain: {countries: GB}
  Great Britain: {states: GB.ENG GB.SCT GB.WLS}
  The British Isles / Britain and Ireland: {countries: GB IE IM}
  Scandinavia: {countries: DK NO SE}
  The Nordic Countries / Nordics: {countries: DK NO SE FI AX IS}
  The Baltic States / Baltics: {countries: EE LV LT}
  Benelux / Low Countries: {countries: BE NL LU}
  Iberia / Iberian Peninsula: {countries: ES PT AD GI}
  The Balkans: {countries: AL BA BG GR HR XK ME MK RO RS SI}
  The Caucasus: {countries: AM AZ GE}
  The Middle East: {countries: AE BH CY EG IL IQ IR JO KW LB OM PS QA SA SY TR YE}
  North Africa: {countries: DZ EG EH LY MA TN}
  Central Asia: {countries: KG KZ TJ TM UZ}
  South Asia: {countries: BD BT IN LK NP PK}
  Southeast Asia / South East Asia: {countries: BN ID KH LA MM MY PH SG TH TL VN}
  Korea: {countries: KP KR}
  Central America: {countries: BZ CR GT HN NI PA SV}
  The Caribbean: {countries: AG AI BB BS CU DM DO GD GP HT JM KN KY LC MQ MS PR TC TT VC VG VI}
  Mallorca / Majorca: {states: ES.07, box: [39.2, 2.2, 40, 3.55]}
  Tenerife: {states: ES.53, box: [27.95, -16.96, 28.65, -16.05]}
  New England: {states: US.CT US.ME US.MA US.NH US.RI US.VT}

countries:
  US: [America, United States of America, US of A]
  GB: [UK, United Kingdom of Great Britain and Northern Ireland]
  NL: [Holland]
  AE: [UAE, Emirates]
  BA: [Bosnia, Bosnia-Herzegovina]
  CD: [DRC, Congo-Kinshasa, Zaire]
  CG: [Congo-Brazzaville]
  CN: [PRC, People's Republic of China]
  CV: [Cape Verde]
  CZ: [Czech Republic]
  GR: [Hellas]
  IE: [Republic of Ireland]
  IR: [Persia]
  JP: [Nippon, Nihon]
  KP: [DPRK]
  KR: [Republic of Korea]
  MK: [Macedonia]
  MM: [Burma]
  NZ: [Aotearoa]
  RU: [Russian Federation]
  SZ: [Swaziland]
  TL: [East Timor]
  VN: [Viet Nam]

# An address may end with the first of these, for a town in one of the others.
territories:
  US: AS GU MP PR VI
  FR: BL GF GP MF MQ NC PF PM RE WF YT
  CN: HK MO
  DK: FO GL
  FI: AX
  GB: GG GI IM JE
  NL: AW BQ CW SX
  "NO": SJ

# Words in the names of states and counties, without accents. A name is found without the first four
# kinds. Divisions that differ only by a side, such as East and West Sussex, make a whole.
words:
  county: county co parish contae condado comte
  city: city borough stadt ville kota municipiul shi si thanh pho grad
  other: >
    province provincia provincie provinz region regione regiao regional state estado land department
    departement departamento district distrito municipality municipio council metropolitan royal
    prefecture governorate canton kanton oblast krai kray kraj republic voivodeship division
    autonomous autonoma regierungsbezirk politischer bezirk kreis landkreis powiat okres gemeente
    kommun kommune lan fylke comuna amphoe ilcesi huyen gun kabupaten obshtina oras rayon raion
    partido opcina nomos okrug
  joining: of de di du da do del der and the
  side: >
    north south east west central northern southern eastern western upper lower mid riding

# Names that the data lacks, each with the states or counties that it has for them. Where several
# places have one name, that which is listed here is taken.
divisions:
  GB:
    Cymru: Wales
    Bedfordshire: Bedford + Central Bedfordshire + Luton
    Berkshire: West Berkshire + Reading + Wokingham + Bracknell Forest + Slough +
      Windsor and Maidenhead
    Buckinghamshire: Buckinghamshire + Milton Keynes
    Cambridgeshire: Cambridgeshire + Peterborough
    Cheshire: Cheshire East + Cheshire West and Chester + Halton + Warrington
    County Durham: Durham + Darlington + Hartlepool + Stockton-on-Tees
    Dorset: Dorset + Bournemouth, Christchurch and Poole
    Essex: Essex + Thurrock + Southend-on-Sea
    Greater Manchester: Manchester + Salford + Bolton + Bury + Oldham + Rochdale + Stockport +
      Tameside + Trafford + Wigan
    Kent: Kent + Medway
    Lanarkshire: North Lanarkshire + South Lanarkshire + Glasgow
    Lothian: East Lothian + Midlothian + West Lothian + Edinburgh
    Merseyside: Liverpool + Knowsley + Sefton + St. Helens + Wirral
    North Yorkshire: North Yorkshire + York + Middlesbrough + Redcar and Cleveland
    Shropshire: Shropshire + Telford and Wrekin
    Somerset: Somerset + North Somerset + Bath and North East Somerset
    South Yorkshire: Sheffield + Barnsley + Doncaster + Rotherham
    Tyne and Wear: Newcastle upon Tyne + Gateshead + North Tyneside + South Tyneside + Sunderland
    West Midlands: Birmingham + Coventry + Dudley + Sandwell + Solihull + Walsall + Wolverhampton
    West Yorkshire: Leeds + Bradford + Calderdale + Kirklees + Wakefield
    East Anglia: Norfolk + Suffolk + Cambridgeshire + Peterborough
    The Highlands / Scottish Highlands: Highland
    Outer Hebrides / Western Isles: Eilean Siar
    Orkney: Orkney Islands
    Shetland: Shetland Islands
    Powys: Sir Powys
  IE: {County Cavan: An Cabhán, County Longford: An Longfort, County Offaly: Uíbh Fhailí,
    County Mayo: Mayo, County Limerick: Limerick, Munster: Munster,
    County Dublin: Dublin + Fingal + South Dublin + Dún Laoghaire-Rathdown}
  DE: {Baden-Württemberg: Baden-Wurttemberg, Bayern: Bavaria, Hessen: Hesse, Sachsen: Saxony,
    Niedersachsen: Lower Saxony, Nordrhein-Westfalen / NRW: North Rhine-Westphalia,
    Rhineland-Palatinate: Rheinland-Pfalz, Sachsen-Anhalt: Saxony-Anhalt, Thüringen: Thuringia,
    Oberbayern: Upper Bavaria, Niederbayern: Lower Bavaria, Oberpfalz: Upper Palatinate,
    Oberfranken: Upper Franconia, Schwaben: Swabia,
    Franconia / Franken: Upper Franconia + Mittelfranken + Unterfranken}
  AT: {Tirol: Tyrol, Steiermark: Styria, Kärnten: Carinthia, Niederösterreich: Lower Austria,
    Oberösterreich: Upper Austria}
  CH: {Graubünden: Grisons, Wallis: Valais, Tessin: Ticino}
  IT: {Sicilia: Sicily, Sardegna: Sardinia, Toscana: Tuscany, Lombardia: Lombardy, Puglia: Apulia,
    Piemonte: Piedmont, Marche: The Marches, Basilicata: Basilicate, Valle d'Aosta: Aosta Valley,
    South Tyrol / Südtirol / Alto Adige: Bolzano, Trentino: Trento}
  ES: {Andalucía: Andalusia, Catalunya / Cataluña: Catalonia, Euskadi / País Vasco: Basque Country,
    Canarias: Canary Islands, Baleares: Balearic Islands, Navarra: Navarre, Galicia: Galicia,
    Castile and León / Castilla y León: Castille and León, Castilla-La Mancha: Castille-La Mancha}
  PT: {Algarve: Faro}
  FR: {Bretagne: Brittany, Normandie: Normandy, Corse: Corsica, Occitania: Occitanie,
    Provence: Provence-Alpes-Côte d'Azur, Centre-Val de Loire: Centre, Alsace: Bas-Rhin + Haut-Rhin,
    Lorraine: Meurthe et Moselle + Meuse + Moselle + Vosges, Picardy / Picardie: Aisne + Oise + Somme,
    Burgundy / Bourgogne: Cote d'Or + Nièvre + Saône-et-Loire + Yonne,
    Auvergne: Allier + Cantal + Haute-Loire + Puy-de-Dôme,
    Aquitaine: Dordogne + Gironde + Landes + Lot-et-Garonne + Pyrénées-Atlantiques}
  BE: {Vlaanderen: Flanders, Wallonie: Wallonia, West Flanders: West-Vlaanderen,
    East Flanders: Oost-Vlaanderen}
  NL: {Noord-Holland: North Holland, Zuid-Holland: South Holland, Noord-Brabant: North Brabant,
    Fryslân: Friesland}
  PL: {Małopolska: Lesser Poland, Wielkopolska: Greater Poland, Mazowsze / Masovia: Mazovia}
  SE: {Scania: Skåne, Småland: Jönköping + Kalmar + Kronoberg}
  CZ: {Moravia: South Moravian + Olomoucký + Zlín + Moravskoslezský}
  RO: {Transylvania: Alba + Bistrița-Năsăud + Brașov + Cluj + Covasna + Harghita + Hunedoara + Mureș +
    Sălaj + Sibiu}
  JP: {Kyushu: Fukuoka + Saga + Nagasaki + Kumamoto + Oita + Miyazaki + Kagoshima,
    Shikoku: Ehime + Kagawa + Kochi + Tokushima}
  TR: {Istanbul: Istanbul, Edirne: Edirne, Tekirdağ: Tekirdağ, Kırklareli: Kırklareli}
  CA: {Newfoundland: Newfoundland and Labrador, Ontario: Ontario, Quebec: Quebec,
    New Brunswick: New Brunswick}
  AU: {Victoria: Victoria}
  BR: {Amazonas: Amazonas, Paraná: Paraná, Rio de Janeiro: Rio de Janeiro, São Paulo: São Paulo,
    Santa Catarina: Santa Catarina}
  MX: {Chihuahua: Chihuahua, Oaxaca: Oaxaca}
  IN: {Punjab: Punjab}
  ID: {Java: West Java + Central Java + East Java + Banten + Jakarta + Yogyakarta}

# Codes and further names that states have in addresses, though they name no region. Each is known
# by one of its towns, and is spelt without accents, stops or hyphens.
in addresses:
  US: {Calif: Los Angeles, Mass: Boston, Conn: Hartford, Penn: Philadelphia, Fla: Miami}
  CA: {AB: Calgary, BC: Vancouver, MB: Winnipeg, NB: Moncton, NL: St. John's, NS: Halifax,
    NT: Yellowknife, NU: Iqaluit, "ON": Toronto, Ont: Toronto, PE: Charlottetown,
    PEI: Charlottetown, QC: Montréal, PQ: Montréal, SK: Regina, YT: Whitehorse}
  AU: {ACT: Canberra, Australian Capital Territory: Canberra, NSW: Sydney, NT: Darwin,
    QLD: Brisbane, SA: Adelaide, TAS: Hobart, VIC: Melbourne, WA: Perth}
  GB: {ENG: London, SCT: Glasgow, WLS: Cardiff, NIR: Belfast, NI: Belfast, Ireland: Belfast}
  DE: {BW: Stuttgart, BY: Munich, BE: Berlin, BB: Potsdam, HB: Bremen, HH: Hamburg, HE: Wiesbaden,
    MV: Rostock, NI: Hannover, NW: Dortmund, NRW: Dortmund, RP: Mainz, SL: Saarbrücken, SN: Dresden,
    ST: Magdeburg, SH: Kiel, TH: Erfurt}
  CH: {AG: Aarau, AI: Appenzell, AR: Herisau, BE: Bern, BL: Liestal, BS: Basel, FR: Fribourg,
    GE: Geneva, GL: Glarus, GR: Chur, JU: Delémont, LU: Luzern, NE: Neuchâtel, NW: Stans,
    OW: Sarnen, SG: Sankt Gallen, SH: Schaffhausen, SO: Solothurn, SZ: Schwyz, TG: Frauenfeld,
    TI: Lugano, UR: Altdorf, VD: Lausanne, VS: Sion, ZG: Zug, ZH: Zürich}
  BE: {Luxembourg: Arlon}
  GR: {Macedonia: Thessaloniki}
  BR: {AC: Rio Branco, AL: Maceió, AM: Manaus, AP: Macapá, BA: Salvador, CE: Fortaleza,
    DF: Brasília, ES: Vila Velha, GO: Goiânia, MA: São Luís, MG: Belo Horizonte, MS: Dourados,
    MT: Cuiabá, PA: Belém, PB: João Pessoa, PE: Recife, PI: Teresina, PR: Curitiba, RJ: Niterói,
    RN: Natal, RO: Porto Velho, RR: Boa Vista, RS: Porto Alegre, SC: Joinville, SE: Aracaju,
    SP: Campinas, TO: Palmas}
  MX: {Baja California: Tijuana, BC: Tijuana, NL: Monterrey}
  IN: {AP: Visakhapatnam, AS: Guwahati, BR: Patna, CG: Raipur, DL: Delhi, GA: Panjim,
    GJ: Ahmedabad, HP: Shimla, HR: Faridabad, JH: Ranchi, JK: Jammu, KA: Bengaluru,
    KL: Thiruvananthapuram, MH: Mumbai, MP: Bhopal, OD: Cuttack, PB: Amritsar, RJ: Jaipur,
    TN: Chennai, TS: Hyderabad, UK: Dehradun, UP: Lucknow, WB: Kolkata}
  PK: {Punjab: Lahore}
  # Those provinces whose codes also mean somewhere else. Each stands for its whole region.
  IT: {AG: Agrigento, AL: Alessandria, AN: Ancona, AO: Aosta, AR: Arezzo, AT: Asti, BA: Bari,
    BG: Bergamo, BI: Biella, BL: Belluno, BN: Benevento, BO: Bologna, BR: Brindisi, BS: Brescia,
    BT: Barletta, BZ: Bolzano, CA: Cagliari, CE: Caserta, CH: Chieti, CL: Caltanissetta, CN: Cuneo,
    CO: Como, CR: Cremona, CT: Catania, CZ: Catanzaro, FI: Florence, FM: Fermo, FR: Frosinone,
    GE: Genoa, GO: Gorizia, GR: Grosseto, IM: Imperia, IS: Isernia, KR: Crotone, LC: Lecco,
    LI: Livorno, LT: Latina, LU: Lucca, MB: Monza, MC: Macerata, ME: Messina, MI: Milan,
    MN: Mantova, MO: Modena, MS: Massa, MT: Matera, NA: Naples, "NO": Novara, NU: Nuoro,
    OR: Oristano, PA: Palermo, PE: Pescara, PG: Perugia, PI: Pisa, PN: Pordenone, PR: Parma,
    PT: Pistoia, RE: Parma, RI: Rieti, RN: Rimini, RO: Rovigo, SA: Salerno, SI: Siena, SO: Sondrio,
    SP: La Spezia, SR: Siracusa, SS: Sassari, SV: Savona, TN: Trento, TO: Turin, TR: Terni,
    TS: Trieste, TV: Treviso, VA: Varese, VC: Vercelli, VE: Venice, VI: Vicenza, VT: Viterbo}
