### A model's translation of en.ftl, unreviewed by native speakers.

## Commands. A message describes a command, and its attributes the options, each in at most 100 characters.

command-wordle = Wordle oyna
command-wordle-data = Verilerin
command-wordle-admin = Bu sunucuda Wordle'ı yönet
command-wordle-play = Buradan başla: bugünün oyunları, serin ve diğer her şey
command-wordle-start = Bu kanalın oyununu başlat ya da süren oyunu göster
    .mode = Varsayılan: günlük oyun. Seriye yalnızca o sayılır
    .rules = Varsayılan: standart. Zorda her ipucunu kullanman gerekir
    .length = Harf sayısı (günlük oyun hariç)
    .seed = Aynı sayı hep aynı alıştırma kelimesini verir. Başkaları sayıyı yanıtta görebilir
    .dictionary = Yalnızca gerçek kelimeleri kabul et
    .language = Kelimenin dili. Varsayılan: sunucunun dili
    .boards = Aynı tahminlerle 2 ya da 4 kelime bul (yalnızca alıştırmada)
command-wordle-guess = Bu kanalın oyununda tahmin yap
    .word = Tahminin
command-wordle-board = Kanalın oyununu, o yoksa özel oyununu gör. Yanıtı yalnızca sen görürsün
command-wordle-giveup = Bu kanalın oyununda, yoksa özel oyununda pes et ve kelimeyi gör. Yenilgi sayılır
command-wordle-solo = Sunucunun günlük kelimesini tek başına oyna
    .word = Tahminin. Tahtanı görmek için boş bırak
    .rules = İlk tahmininle kesinleşir
    .language = Her dilin kelimesi ayrı. Yalnızca günün ilk oyunu sayılır
    .boards = 2 ve 4 ayrı birer günlük oyundur; her tahmin tüm tahtalara yazılır
command-wordle-archive = Kaçırdığın bir günün solo kelimesini tek başına, eğlencesine oyna
    .date = Son bir yıldan bir tarih (yıl-ay-gün). Varsayılan: en son kaçırdığın gün
    .word = Tahminin. Tahtanı görmek için boş bırak
command-wordle-practice = Eğlencesine, dilediğin kadar özel oyun oyna
    .word = Tahminin. Tahtanı görmek için boş bırak
    .rules = Varsayılan: standart. Zorda her ipucunu kullanman gerekir
    .length = Harf sayısı
    .language = Kelimenin dili
    .boards = Aynı tahminlerle 2 ya da 4 kelime bul
command-wordle-race = Aynı kelime için başkalarıyla yarış; herkesin tahtası ayrı
    .opponent = Düello için rakip seç. Seçmezsen herkes katılabilir
    .rules = Varsayılan: standart. Zorda her ipucunu kullanman gerekir
    .length = Harf sayısı
    .minutes = Süre (dakika). Varsayılan: kelime başına 10
    .language = Kelimenin dili. Varsayılan: sunucunun dili
    .rounds = Turnuva için kelime sayısı. Varsayılan: 1
    .starts = Kaç dakika sonra açılsın. Varsayılan: hemen
    .boards = Aynı tahminlerle 2 ya da 4 kelime bul
command-wordle-season = Golf usulü sezon tablosunu göster
command-wordle-today = Bugün kim ne oynadı, harfler olmadan gör
command-wordle-challenge = Kanalın bulması için gizli bir kelime belirle
command-wordle-analyze = Biten son oyununu ne kadar iyi oynadığını gör
    .words = Herhangi bir oyunun tahminleri: boşlukla ayır, cevabı sona yaz. Yanıtı yalnızca sen görürsün
    .language = Bu kelimelerin dili
    .rules = Bu kelimelerin oynandığı kurallar
command-wordle-streaks = Sunucunun ve üyelerin serilerini göster
    .game = Tek bir oyun. Varsayılan: tüm Wordle'lar birlikte
command-wordle-versus = İkinizin de oynadığı bulmacalarda kendini bir üyeyle karşılaştır
    .member = Rakibin
command-wordle-record = NYT Wordle ve diğer günlük oyunların sonuçlarını yapıştır, sıralamaya girsin
command-wordle-stats = Bu sunucudaki galibiyetleri, tahminleri ve son haftaları göster
    .member = Varsayılan: sen
    .game = Tek bir oyun. Varsayılan: hepsi
    .everywhere = Tüm sunucu ve sohbetlerdeki toplamların
command-wordle-leaderboard = Bu sunucunun sıralamasını göster
    .period = Varsayılan: bu hafta
    .game = Tek bir oyun. Varsayılan: sunucunun sıralamada kullandığı Wordle
    .by = Varsayılan: puan. Ortalama, skor ortalamasıdır; beceri, üyeleri aynı bulmacalarda karşılaştırır
    .from = Dönem yerine: başlangıç tarihi, örneğin 2027-01-31
    .to = Dönem yerine: bitiş tarihi. Varsayılan: bugün
command-wordle-records = Sunucunun rekorlarını ve geçmiş şampiyonlarını ya da bir yılın özetini göster
    .year = Özetlenecek yıl, örneğin 2026
    .member = Kimin yılı özetlensin. Varsayılan: sen
command-wordle-preferences = Tercihlerini gör ya da değiştir
    .style = Özel tahtalarının stili. Renk körlüğü için kontrast, ekran okuyucu için sesli
    .reminder = Serin bitmeden iki saat önce bildirim al
    .timezone = Tüm sunucularda solo kelimen, serin ve hatırlatman için saat dilimin
    .language = Tüm sunucularda solo ve alıştırma kelimelerinin dili
    .tracking = Başka yerde oynadığın oyunların sonuçları tüm sunucularda kaydedilsin
    .hard = Solo ve alıştırma kelimelerini zor kurallarla oyna
command-wordle-help = Nasıl oynanır, ipuçları nasıl okunur, neler saklanır
command-wordle-data-export = Hakkında saklanan tüm verilerin bir kopyasını al. Yalnızca sen görürsün
command-wordle-data-delete = Hakkında saklanan her şeyi tüm sunuculardan sil
command-wordle-admin-settings = Bu sunucunun ayarlarını gör ya da değiştir, nelerin çalışmadığını öğren
    .timezone = Sunucunun saat dilimi. Değişiklik ilk gece yarısında geçerli olur
    .language = Kelimelerin ve herkese açık mesajların dili
    .dictionary = Günlük oyunlarda yalnızca gerçek kelimeleri kabul et
    .style = Herkese açık tahtaların görünümü
    .cooldown = Ortak oyunda bir üyenin iki tahmin arasında bekleyeceği saniye
    .turns = Ortak günlük oyunda üye başına tahmin hakkı. 0 sınırsız demek
    .rules = Kanallardaki tüm günlük oyunların kuralları
    .filter = Tahminlerde, meydan okumalarda ve tüyolarda küfrü reddet
    .freezes = Biriktirilebilecek seri dondurma sayısı. Her biri bir günü kurtarır; 7 gün kazanan bir tane alır
    .ranked = Varsayılan sıralamayı ve şampiyonları hangi Wordle belirlesin
    .tidy = Yeni tahta gönderilince oyunun önceki tahtasını kaldır
    .names = Bahsetmeleri bilinmeyen kullanıcı olarak gösteren telefonlar için görünen adları yaz
    .reset = Bu ayarı varsayılana döndür
command-wordle-admin-recap = Her gün dünün sonuçlarını paylaş
    .channel = Paylaşılacak kanal. Yeni özet için varsayılan: bu kanal
    .hour = Sunucunun saat dilimine göre saat. Varsayılan: 9
    .off = Özeti ve hatırlatmalarını kapat
    .role = Haftanın şampiyonuna devredilecek rol. İstemiyorsan @everyone seç
    .live = Orada kimlerin oynadığını gösteren günlük bir canlı kart da tut
command-wordle-admin-schedule = Kanalın oyunlarını otomatik başlat
    .channel = Varsayılan: bu kanal
    .hour = Günlük oyunun saati, sunucunun saat dilimine göre
    .every = Kaç saatte bir yeni tur başlasın
    .role = Bahsedilecek rol. İstemiyorsan @everyone
    .thread = Her güne bir alt başlık aç
    .off = Zamanlamayı kapat
command-wordle-admin-season = Golf usulü bir sezon aç ya da süreni değiştir
    .days = Gün sayısı. Varsayılan: 9
    .start = İlk günü, örneğin 2027-01-31. Varsayılan: yarın
    .name = Sezonun adı
    .game = Varsayılan: ana sıralamanın oyunu
    .teams = Virgülle ayrılmış 2–8 takım adı
    .repeat = Biri bitince yenisini başlat
    .end = Şimdi bitir. start ile, o gün başlayan sezonu sil
command-wordle-admin-setup = Bu sunucuda kurulumu beş kısa adımda yap
command-wordle-admin-member = Bir üyeyi oyundan men et, oyuna geri al ya da bu sunucudaki geçmişini sil
    .member = Üye. Sunucudan ayrıldıysa ID'sini yapıştır
    .action = Silmeden önce onayın istenir
command-wordle-admin-void = Bir sonucu geçersiz say. Geri alınabilir
    .member = Sonucun sahibi
    .date = Varsayılan: bugün. Dün için yesterday ya da 2027-01-31 gibi bir tarih yaz
    .game = Varsayılan: solo
command-wordle-admin-cancel = Kanalın oyununu kelimeyi açıklamadan iptal et; oyun yoksa yarışı. Günlük oyun yeniden başlayabilir
command-wordle-admin-word = Bu sunucuda bir kelimeyi engelle ya da kelimeye izin ver
    .word = Kelime
    .action = Engellenen kelime cevap ya da tahmin olamaz. İzin verilen, sözlüğe ve filtreye takılmaz
command-wordle-admin-track = Bir kanaldaki sonuçları kaydet: tüm geçmişi ve yeni mesajları
    .channel = Varsayılan: bu kanal
    .off = Kanalı okumayı bırak. Kaydedilenler kalır
    .again = Sonradan öğrendiğim oyunlar için kanalı baştan oku. Hiçbir sonuç iki kez sayılmaz
command-wordle-admin-typing = Tek kelimelik mesajları tahmin say
    .channel = Varsayılan: bu kanal
    .off = Yalnızca komut ve düğmelere geri dön
command-wordle-admin-import = Dışa aktarılmış bir kanaldaki ya da bu botun CSV dosyasındaki sonuçları kaydet
    .file = DiscordChatExporter'ın JSON veya CSV dosyası ya da bu botun CSV dosyası
command-wordle-admin-export = Bu sunucunun tüm sonuçlarını CSV olarak al
command-wordle-admin-link = Yalnızca bir ad altında bekleyen sonuçları bir üyeyle eşleştir
    .name = Resmî uygulamanın özetinde yazdığı şekliyle ad
    .member = Sonuçların sahibi. Eşleştirmeyi kaldırmak için boş bırak

## The choices of options. Each is shown with its value after it, unless it is that value, or starts with it and a colon.

choice-daily = günlük
choice-practice = alıştırma
choice-adversarial = kurnaz
choice-standard = standart
choice-hard = zor
choice-simple = simple: kelimede olan bir harf, kaç kez kullanırsan kullan işaretlenir
choice-hidden-word = hidden-word: simple gibi, ama ipuçları H*++* biçiminde yazılır
choice-brackets = parantez
choice-tiles = kare
choice-contrast = kontrast
choice-image = resim
choice-letters = harfli
choice-spoken = sesli
choice-today = bugün
choice-week = bu hafta
choice-last-week = geçen hafta
choice-month = bu ay
choice-last-month = geçen ay
choice-all = tüm zamanlar
choice-points = puan
choice-average = ortalama
choice-skill = beceri
choice-both = both: her gün solo ile NYT'den iyi olanı
choice-solo = solo
choice-bar = oyundan men et
choice-unbar = oyuna geri al
choice-remove = sil
choice-block = engelle
choice-allow = izin ver
choice-reset = sıfırla
choice-server = sunucuyla aynı

## Used throughout

short-date = { DATETIME($date, day: "numeric", month: "short") }
full-date = { DATETIME($date, day: "numeric", month: "short", year: "numeric") }
someone = biri
streak-figures = { NUMBER($current, useGrouping: 0) } (rekor: { NUMBER($best, useGrouping: 0) })
game-solo = Solo
game-double = İkili
game-quadruple = Dörtlü
game-archive = Arşiv
game-channel = Günlük kanal oyunları
game-race = Yarışlar
game-together = Ortak oyunlar
game-all-wordles = Tüm Wordle'lar
score =
    { $unit ->
        [guesses] { $score } tahmin
        [mistakes] { $score } hata
        [hints] { $score } ipucu
        [extra] { $score } fazladan tahmin
        [points] { $score } puan
       *[stars] { $score } yıldız
    }
score-mean =
    { $unit ->
        [guesses] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } tahmin
        [mistakes] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } hata
        [hints] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } ipucu
        [extra] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } fazladan tahmin
        [points] { NUMBER($score, maximumFractionDigits: 0) } puan
       *[stars] { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) } yıldız
    }
score-sum = skor { $score }
score-lost = yenilgi
still-counting = İstatistikler hâlâ hesaplanıyor. Bir dakika sonra tekrar dene.
server-streak = Sunucu serisi: { streak-figures }
server-streak-direct = Bu sohbetteki seri: { streak-figures }
style-name =
    { $style ->
       *[brackets] parantez
        [tiles] kare
        [contrast] kontrast
        [image] resim
        [letters] harfli
        [spoken] sesli
    }
rules-name =
    { $rules ->
       *[standard] standart
        [hard] zor
        [simple] basit
        [hidden-word] saklı kelime
    }

## Buttons, of at most 80 characters, and forms, whose titles and labels have at most 45

button-guess = Tahmin et
button-share = Paylaş
button-share-rating = Beceri ve şansı paylaş
button-play-again = Tekrar oyna
button-analyze = Analiz et
button-details = Ayrıntılar
button-practice = Alıştırma yap
button-play-solo = Solo oyna
button-play-today = Bugünün kelimesini oyna
button-start-daily = Kanal oyununu başlat
button-previous = Önceki
button-next = Sonraki
button-delete = Sil
button-undo = Geri al
button-archive-next = Kaçırdığım başka gün
button-archive-date = Tarih seç
button-try-again = Tekrar dene
button-play = Oyna
button-everyone = Herkes
button-join = Katıl
button-end-race = Yarışı bitir
button-rematch = Rövanş
button-next-word = Sıradaki kelime
button-join-team = Katıl: { $team }
button-remove = Sil
button-recommended = Önerilenleri kullan
button-home = Ana sayfa
button-back = Geri
button-resume = Günlük oyunu sürdür
button-channel-game = Kanal oyunu
button-record = Yapıştır
button-more-games = Diğer modlar
button-stats = İstatistik
button-ranks = Sıralama
button-today = Bugün
button-yesterday = Dün
button-badges = Rozetler
button-records = Rekorlar
button-champions = Tüm şampiyonlar
button-seasons = Tüm sezonlar
button-year = { $year } özetim
button-dates = Başka tarihler
button-help = Yardım
button-set-up = Kurulum
button-challenge = Kelime seç
button-start =
    { $kind ->
       *[daily] Oyunu başlat
        [practice] Turu başlat
        [adversarial] Kapış
    }
button-give-up = Bir oyunda pes et
button-give-up-now = Pes et
button-keep-playing = Oynamaya devam et
button-race-or-duel = Yarış veya düello
button-race-everyone = Herkese açık yarış başlat
button-streaks = Seriler
button-scoring = Nasıl puanlanır
button-versus = Benimle karşılaştır
button-everywhere = Tüm sunucularım
button-analyze-last = Son oyunumu analiz et
button-analyze-typed = Başka bir oyunu analiz et
button-other-zone = Başka saat dilimi
button-export = Verilerimi indir
button-delete-data = Verilerimi sil
button-preview = Önizleme
button-read-history = Bu kanalın geçmişini oku
button-found-so-far = Şimdiye dek bulunanları gör
button-finish = Bitir
button-post = Kanalda paylaş
button-more-names = Diğer adlar
button-which-game =
    { $kind ->
        [solo] Solo oyunum
        [double] İkili oyunum
        [quadruple] Dörtlü oyunum
        [archive] Arşiv oyunum
        [private-practice] Alıştırmam
        [race] Yarışım
       *[other] Kanalın oyunu
    }
form-record = Sonuçları kaydet
form-record-shares = Oyundan kopyaladığın sonucu yapıştır
form-guess = Wordle
form-guess-empty = { $letters } harf, { $guesses } tahmin.
form-guess-word = Tahminin
form-challenge = Kanala meydan oku
form-challenge-word = Gizli kelime ({ $min }–{ $max } harf)
form-challenge-clue = Tüyo (isteğe bağlı)
form-analyze-words = Tahminlerin, ardından cevap
form-archive-date = Son bir yıldan bir tarih (yıl-ay-gün)
form-dates-from = Başlangıç tarihi, örneğin 2027-01-31
form-dates-to = Bitiş tarihi (varsayılan: bugün)
form-zone = Saat dilimi
form-zone-city = O dilimde büyük bir şehir (İngilizce adı)

## Boards

board-title =
    { $kind ->
       *[daily] Günlük Wordle
        [round] Tur
        [solo] Solo Wordle
        [double] { game-double }
        [quadruple] { game-quadruple }
        [archive] { game-archive }
        [practice] Alıştırma
        [adversarial] Kurnaz oyun
        [challenge] Meydan okuma
        [private-practice] Özel alıştırma
        [race] Yarış tahtan
    }
board-author = soran: { $member }
board-rules = kurallar: { rules-name }
board-dictionary = yalnızca gerçek kelimeler
board-clue = Tüyo: { $clue }
board-empty = { $letters } harf, { $guesses } tahmin. “Tahmin et” düğmesine bas ya da şunu kullan: { $command }
board-empty-race = { $letters } harf, { $guesses } tahmin. Süre başladı: “Tahmin et” düğmesine bas.
board-several = Bulman gereken { $boards } kelime var; her tahmin tüm tahtalara yazılır.
board-guesses = Tahminler: { $words }
board-word = Kelime { $word }
two-tiles =
    { $count ->
        [1] Bu harf iki kare kaplar: { $letters }.
       *[other] Bu harfler ikişer kare kaplar: { $letters }.
    }
board-adversary = Baştan kelime tutmam, ipuçları elverdiği sürece kaçarım.
board-guesses-left = { $guesses } tahmin kaldı.
board-ruled-out = Elenenler: { $letters }
board-untried = Denenmeyenler: { $letters }
board-closing = Bu dünün kelimesi. { $when } kapanacak, ardından bugününki gelecek.
board-today-open = Bugünün kelimesi açıldı: { $command }
board-guessers = Tahmin edenler: { $members }
board-alt-empty = { $letters } harfli bir kelime için boş Wordle tahtası.
legend-correct = yeri doğru
legend-present = yeri yanlış
legend-absent = kelimede yok

## A game's end

ending-won = Tebrikler! Bildin!
ending-lost = Olmadı! Bir dahaki sefere!
ending-spelling = Yazılışı: { $word }.
ending-word = Aranan kelime: { $word }.
ending-words = Aranan kelimeler: { $words }.
ending-score = Skor: { $score }. Ne kadar düşükse o kadar iyi.
boards-found = Bulunan kelimeler: { $found }/{ $boards }.
ending-points = Puanlar: { $members }
ending-expired =
    { $kind ->
        [solo] { short-date } tarihli solo oyunun süresi doldu.
        [double] { short-date } tarihli İkili oyununun süresi doldu.
        [quadruple] { short-date } tarihli Dörtlü oyununun süresi doldu.
       *[other] { short-date } tarihli günlük oyunun süresi doldu.
    }
ending-replaced =
    { $kind ->
        [private-practice] Yeni oyun başladığı için önceki alıştırman kapandı.
        [practice] Alıştırma yerini başka bir oyuna bıraktı.
        [adversarial] Kurnaz oyun yerini başka bir oyuna bıraktı.
        [challenge] Meydan okuma yerini başka bir oyuna bıraktı.
        [round] Son tur yarım kaldı.
       *[other] Oyun yerini başka bir oyuna bıraktı.
    }

## Notes above and below a board

note-resumed = Günlük oyuna dönüyoruz.
note-running = Bu oyun zaten sürüyor.
note-running-casual = Bu oyun zaten sürüyor. Yenisini başlatmak için bunu bitir ya da `/wordle giveup` kullan.
note-just-for-fun = { $member } eğlencesine oynuyor: seriye yalnızca o gün oynadığı ilk günlük kanal oyunu sayılır.
note-solo-for-fun = Eğlencesine: yalnızca günün ilk solo oyunu sayılır.
note-dictionary-overruled = Günlük oyunlarda bu sunucunun sözlük ayarı geçerli.
note-dictionary-overruled-direct = Günlük oyunlarda bu sohbetin sözlük ayarı geçerli.
note-rules-overruled = Günlük oyunların kurallarını bu sunucu belirliyor.
note-rules-overruled-direct = Günlük oyunların kurallarını bu sohbetin ayarları belirliyor.
note-freezes =
    { $freezes ->
        [one] 🧊 { $freezes } dondurma hakkın var. Bir gün kaçırırsan serini korur.
       *[other] 🧊 { $freezes } dondurma hakkın var. Her biri, kaçırdığın bir gün için serini korur.
    }
note-server-streak = Sunucunun serisi { $days } gün oldu.
note-server-streak-direct = Bu sohbetteki seri { $days } gün oldu.
note-own-streak = Serin { $days } güne ulaştı.
note-game-streak = { $game } serin { $days } güne ulaştı.
note-archive-first = Burada bu kelimeyi henüz senden başka oynayan olmadı.
note-archive-others = Burada bu kelimeyi senden başka { $players } kişi oynadı, { $wins } kişi buldu.
note-archive-mean = Bulanların ortalaması: { $mean }.
note-archive-guess-held = Önceki arşiv oyunun bitmişti, bu yüzden tahminini bu oyuna saymadım; hakkın duruyor.
note-next-words = Sıradaki kelimeler { $when } açılacak.
note-race-ends = Yarış { $when } bitiyor. Bu tahtayı kaybedersen yeniden “Katıl” düğmesine bas.
note-race-word = Kelime { $word }/{ $rounds }.
note-race-waits = Çözüm ve sıralama yarış bitince, en geç { $when } kartta görünecek.
note-guess-held = Bugünün kelimesine geçildi, bu yüzden tahminini saymadım; hakkın duruyor.
note-next-word = Sıradaki kelime { $when } açılacak.
give-up-confirm =
    { $kind ->
        [solo] **Solo oyunda pes ediyor musun?** Yenilgi sayılır ve bu kelimeyi yeniden oynayamazsın.
        [double] **İkili'de pes ediyor musun?** Yenilgi sayılır ve bu oyunu yeniden oynayamazsın.
        [quadruple] **Dörtlü'de pes ediyor musun?** Yenilgi sayılır ve bu oyunu yeniden oynayamazsın.
        [archive] **Arşiv oyununda pes ediyor musun?** O günün kelimesini yeniden oynayamazsın.
        [race] **Yarışın bu kelimesinde pes ediyor musun?** Yenilgi sayılır.
        [private-practice] **Alıştırmada pes edip** kelimeyi görmek istiyor musun?
       *[other] **Bu kanalın oyununda pes ediyor musun?** Oyun herkes için biter ve kelime açıklanır.
    }

## The spoken style, and pictures' alt text

spoken-row = Tahmin { $turn }: { $word }. { $marks }
spoken-row-by = Tahmin { $turn }, { $member }: { $word }. { $marks }
spoken-row-counts = Tahmin { $turn }: { $correct } harf doğru yerde, { $present } harf yanlış yerde.
spoken-word-found = Kelime { $word }: { $turn }. tahminde bulundu.
spoken-word-open = Kelime { $word }: bulunmadı.
spoken-none = Bu harflerin hiçbiri kelimede yok.
spoken-ruled-out = Elenenler: { $letters }.
spoken-untried = Denenmeyenler: { $letters }.
spoken-win = Tüm harfler doğru yerde.
spoken-each-copy = her { $letter }
spoken-one-copy =
    { $copy ->
        [1] birinci { $letter }
        [2] ikinci { $letter }
        [3] üçüncü { $letter }
        [4] dördüncü { $letter }
        [5] beşinci { $letter }
        [6] altıncı { $letter }
        [7] yedinci { $letter }
       *[8] sekizinci { $letter }
    }
spoken-correct =
    { $count ->
        [one] { $letters } harfi doğru yerde.
       *[other] { $letters } harfleri doğru yerde.
    }
spoken-present =
    { $count ->
        [one] { $letters } harfi yanlış yerde.
       *[other] { $letters } harfleri yanlış yerde.
    }
spoken-spare =
    { $count ->
        [one] { $letters } harfi fazla.
       *[other] { $letters } harfleri fazla.
    }
spoken-absent =
    { $count ->
        [one] { $letters } harfi kelimede yok.
       *[other] { $letters } harfleri kelimede yok.
    }

## Shares and challenges

share-heading = { $member }, { short-date } tarihli solo Wordle'ı oynadı: { $score }
share-heading-several = { $member }, { short-date } tarihli { $game } oyununu oynadı: { $score }
share-on-card = Karelerin, harfler olmadan { $channel } kanalındaki günün kartında.
share-done = Harfler olmadan paylaşıldı.
share-no-permission = Bu kanala mesaj gönderme iznim yok. Paylaşımın görünmüyorsa yeniden “Paylaş” düğmesine bas ya da şunu kopyala:
share-unconfirmed = Discord gönderiyi onaylamadı. Paylaşımın görünmüyorsa yeniden “Paylaş” düğmesine bas ya da şunu kopyala:
challenge-set = Meydan okuman hazır. Diğerleri tahmine başlayabilir.
challenge-not-posted = Meydan okuman hazır ama buraya gönderemedim. Diğerlerine şunu kullanmalarını söyle: `/wordle board`
challenge-running = Burada zaten bir meydan okuma sürüyor, bu yüzden seninki başlamadı.
challenge-needs-company = Meydan okumayı başkaları çözer, bu yüzden bir sunucuda başlat.

## Races

race-title = Yarış
race-duel = Düello
race-tournament = Turnuva
race-rounds = { $rounds } kelime
race-opens = Yarış { $when } açılacak. O zaman “Katıl” düğmesine bas.
# A menu's choice. $wait is `race-minutes` or `race-hours`.
race-opens-in = { $wait } sonra açılır
race-letters = { $letters } harf
race-boards = { $boards } tahta
race-several = Tüm kelimeleri kaç tahminde bulduğuna bakılır.
race-open = { $member } başlattı. Herkes katılabilir.
race-running = En az tahminle bulan kazanır; eşitlikte katıldıktan sonra geçen süreye bakılır. Yarış { $when } bitiyor.
race-running-rounds = Tahmin toplamı en düşük olan kazanır; eşitlikte süreye bakılır. Kaybedilen ya da oynanmayan kelime { $unsolved } sayılır. Yarış { $when } bitiyor.
race-all-finished = Katılan herkes tamamladı; { $member } artık yarışı bitirebilir.
race-needs-presses = Bu kartı güncellemek için “Katıl” düğmesine bas.
race-over = Yarış bitti. Aranan kelime: **{ $word }**.
race-over-rounds = Yarış bitti. Aranan kelimeler: { $words }.
race-ended = 🏁 { $member } tarafından başlatılan yarış bitti. Bitiş saati: { $time }.
race-on-word = { $member } şu an { $word }. kelimede
race-nobody = Kimse katılmadı.
race-never-played = { $member } hiç oynamadı.
race-players = { $players } oyuncu
race-intro = Herkes aynı kelimeyi kendi özel tahtasında arar. En az tahminle bulan kazanır; eşitlikte süreye bakılır. Yarışın kartı bu kanalda paylaşılır.
race-intro-rounds = Birden çok kelime olursa yarış, herkesin kendi hızında oynadığı bir turnuvaya dönüşür.
race-minutes = { $minutes } dakika
race-hours = { $hours } saat
race-unfinished = { $member } bitiremedi
race-playing =
    { $guesses ->
        [0] { $member } katıldı
       *[other] { $member } oynuyor: { $guesses }/{ $limit } tahmin kullandı
    }

## Refusals

refusal-wrong-length = Tahminin { $length } harfli olmalı.
refusal-not-letters = Tahminin yalnızca alfabedeki harflerden oluşmalı.
refusal-other-letters = Tahminin yalnızca bu oyunun alfabesindeki harflerden oluşmalı. Dil: { $language }.
refusal-not-in-dictionary = Bu kelime sözlükte yok.
refusal-hard-position = Zor kurallar: { $position }. harf { $letter } olmalı.
refusal-hard-count =
    { $times ->
        [1] Zor kurallar: tahmininde { $letter } harfi olmalı.
       *[other] Zor kurallar: tahmininde { $times } tane { $letter } harfi olmalı.
    }
refusal-slur = Bu kelimeyi kabul edemem. Lütfen başka bir kelime seç.
refusal-obscene = Bu kelime sunucunun filtresine takılıyor. Lütfen başka bir kelime seç.
refusal-obscene-direct = Bu kelime sohbetin filtresine takılıyor. Lütfen başka bir kelime seç.
refusal-word-blocked = Bu kelime bu sunucuda engelli. Lütfen başka bir kelime seç.
refusal-word-blocked-direct = Bu kelime bu sohbette engelli. Lütfen başka bir kelime seç.
refusal-obscene-clue = Tüyoda bu sunucunun kabul etmediği bir kelime var. Lütfen başka türlü yaz.
refusal-barred = Bir yönetici seni bu sunucuda oyundan men etti.
refusal-out-of-turns =
    { $limit ->
        [one] Bu günlük oyundaki tahmin hakkını kullandın, sıra diğerlerinde. Bu arada şunu dene: `/wordle solo`
       *[other] Bu günlük oyundaki { $limit } tahmin hakkını kullandın, sıra diğerlerinde. Bu arada şunu dene: `/wordle solo`
    }
refusal-which-game = Süren bir özel oyunun var. { $word } tahmini hangi oyun için? Kanalın oyunundaki tahminleri herkes görür.
refusal-meant-private = Süren bir özel oyunun var. { $word } o oyun için mi?
refusal-which-daily = { $word } tahmini hangi günlük oyunun için? Bir dahaki sefere `boards` ile belirt.
refusal-practice-fixed = Alıştırmanın kuralları, uzunluğu, dili ya da tahta sayısı farklı. Devam etmek için bunları, yenisini başlatmak için `word` seçeneğini boş bırak.
refusal-solo-revealed = Senin bugünkü kelimen burada özetten ya da arşivden zaten biliniyor. Sıradaki { $when } açılacak.
refusal-zone-abbreviation = Kısaltmalar yaz saatini hesaba katmaz. Şunu mu demek istedin: { $meant }?
refusal-bad-date = Tarihi `today`, `yesterday` ya da `2027-01-31` biçiminde yaz.
refusal-no-season = Bitirilecek böyle bir sezon yok.
refusal-season-clash = { $dates } sezonu buna engel: sezonlar çakışamaz ve aynı anda yalnızca biri sürebilir. Süren sezonu değiştirmek için `start` seçeneğini boş bırak ya da onu `end:True` ile bitir. O sezonu kalıcı olarak silmek için `end:True` ile birlikte başlangıç olarak { $start } yaz.
refusal-season-start-too-far = Sezonun başlangıcı bugünden en fazla bir yıl uzakta olabilir.
refusal-season-name-too-long = Sezon adı en fazla { $limit } karakter olabilir.
refusal-team-name-too-long = Takım adı en fazla { $limit } karakter olabilir.
refusal-bad-teams = Virgülle ayırarak en az iki, en fazla sekiz farklı ad yaz: `Owls, Foxes`. Takım istemiyorsan `none` yaz.
refusal-rude-name = Bu adda uygunsuz bir kelime geçiyor.
refusal-team-gone = Bu takım süren bir sezonda değil. Şuraya bak: `/wordle season`
refusal-team-fixed = Skorun takımına yazıldığı için sezon bitene kadar takım değiştiremezsin.
refusal-season-too-short = Bu kadar az günle sezon çoktan bitmiş olurdu. Şimdi bitirmek için `end:True` kullan.
refusal-daily-in-thread = Bu kanalın bugünkü günlük oyunu burada: { $thread }.
refusal-no-schedule = Bu kanalın zamanlaması yok.
refusal-schedule-needs-time = Oyunların ne zaman başlayacağını belirt: günlük oyun için `hour`, turlar için `every` ya da ikisi birden.
refusal-too-many-schedules = Bir sunucuda en fazla { $limit } kanalda zamanlama olabilir. Önce birini `off:True` ile kapat.
refusal-nothing-to-void = Bu üyenin o tarihte o oyunda sonucu yok. `date` ve `game` seçeneklerini kontrol et.
refusal-nothing-to-cancel = Burada süren bir oyun ya da yarış yok; bugün kaybedilmiş bir günlük oyun da yok.
refusal-bad-word = Kelime { $min }–{ $max } harfli olmalı ve yalnızca harf içermeli.
refusal-slur-stays = Bu kelime nefret söylemi sayılabileceği için her zaman reddedilir.
refusal-too-many-words = Bu sunucu, engellenen ve izin verilen kelimelerde { $limit } sınırına ulaştı. Önce birini sıfırla.
refusal-too-many-words-direct = Engellenen ve izin verilen kelimelerde { $limit } sınırına ulaştın. Önce birini sıfırla.
refusal-not-in-a-server = Bu özellik özel sohbetlerde değil, yalnızca sunucularda çalışır.
refusal-slur-in-clue = Tüyoda nefret söylemi sayılabilecek bir kelime var. Lütfen başka türlü yaz.
refusal-already-guessed = Bu kelime bu oyunda zaten denendi. Başka bir kelime dene.
refusal-cooling-down = Başkalarına da sıra gelsin diye bu sunucuda bekleme süresi var. { $when } yeniden tahmin yapabilirsin.
refusal-own-challenge = Bu senin meydan okuman, tahminleri diğerleri yapacak.
refusal-no-game = Burada süren bir oyun yok. Bugünün kelimesini tek başına oyna ya da kanalın oyununu başlat: `/wordle start`
refusal-daily-set-aside = Günlük oyun beklemede. `/wordle start` ile sürdürebilirsin.
refusal-stale-board = Bu düğme bitmiş bir oyuna ait. En yenileri `/wordle board` ve `/wordle solo` gösterir.
refusal-daily-is-fixed = Günlük oyunda length ve seed seçilemez. Bunlar için `mode:practice` kullan.
refusal-daily-needs-one-board = Kanalın günlük oyunu tek tahtada oynanır. Daha fazlası için `mode:practice` kullan ya da şunu oyna: `/wordle solo boards:2`
refusal-adversary-needs-one-board = Kurnaz oyunda tek bir kelimeyle kaçarım, bu yüzden tek tahtada oynanır.
refusal-hard-needs-one-board = Zor kurallar yalnızca tek tahtada geçerli, çünkü bir tahmin birkaç kelimenin ipuçlarına birden uyamaz.
refusal-coach-needs-one-board = Koç yalnızca tek tahtalı oyunları değerlendirir, çünkü bir kelime için en iyi tahmin, birkaç kelime için en iyisi değildir.
refusal-too-few-words = Her tahtaya ayrı bir kelime gerekiyor ama listede o uzunlukta { $boards } kelime yok.
refusal-archive-not-yet = Burada o günün kelimesini hâlâ oynayabilecek biri var. Kelime { $when } arşive girecek.
refusal-archive-bad-date = Tarihi { $example } ya da `yesterday` biçiminde yaz.
refusal-archive-future = O gün henüz gelmedi.
refusal-archive-too-old = Arşiv son bir yılı kapsıyor; en eski tarih { full-date }.
refusal-archive-played = O günün kelimesini zaten oynadın.
refusal-archive-done = Son bir yılın tüm kelimelerini oynadın.
refusal-adversary-takes-no-seed = Kurnaz oyunda baştan kelime tutulmaz, bu yüzden seed seçilemez.
refusal-no-words-of-length = Listemde { $length } harfli kelime yok. { $lengths } seç.
refusal-english-only = Diğer uzunluklar yalnızca İngilizcede var. { $language } için kelimelerim beş harfli.
refusal-coach-lacks-length = Koç bu dilde o uzunlukta kelime bilmediği için oyunu değerlendiremiyor.
refusal-daily-over =
    Burada bugünün günlük oyunu bitti. Sıradaki { $when } açılacak.
    { $running ->
        [none] O zamana kadar şunu dene: `/wordle start mode:practice`
        [practice] Süren alıştırmaya katılabilirsin: `/wordle board`
        [adversarial] Süren kurnaz oyuna katılabilirsin: `/wordle board`
        [challenge] Süren meydan okumaya katılabilirsin: `/wordle board`
       *[other] Süren oyuna katılabilirsin: `/wordle board`
    }
refusal-channel-busy =
    { $kind ->
        [daily] Burada başkası günlük oyunu oynuyor. Sen de katıl ya da başka bir kanal kullan.
        [practice] Burada başkası alıştırma yapıyor. Sen de katıl ya da başka bir kanal kullan.
        [adversarial] Burada başkası kurnaz oyun oynuyor. Sen de katıl ya da başka bir kanal kullan.
        [challenge] Burada başkası meydan okumayı çözüyor. Sen de katıl ya da başka bir kanal kullan.
       *[other] Burada başkası oynuyor. Sen de katıl ya da başka bir kanal kullan.
    }
    Kimse tahmin yapmazsa { $when } kendi oyununu başlatabilirsin.
refusal-cannot-give-up =
    { $kind ->
        [daily] Günlük oyunda pes etmek için Mesajları Yönet izni gerekir.
        [round] Zamanlanmış turda pes etmek için Mesajları Yönet izni gerekir.
       *[other] Yalnızca oyunu başlatan ya da Mesajları Yönet izni olan bir üye pes edebilir.
    }
refusal-bad-challenge-word = Gizli kelime { $min }–{ $max } harfli olmalı ve yalnızca harf içermeli.
refusal-clue-too-long = Tüyo en fazla { $limit } karakter olabilir.
refusal-clue-holds-word = Tüyoda gizli kelime geçiyor, bu da cevabı ele verir.
refusal-solo-over =
    { $kind ->
       *[solo] Bugünün solo kelimesini bitirdin.
        [double] Bugünkü İkili'yi bitirdin.
        [quadruple] Bugünkü Dörtlü'yü bitirdin.
    } Sıradaki { $when } açılacak.
refusal-solo-spent =
    { $kind ->
       *[solo] Bugünün solo kelimesini verilerini silmeden önce oynamıştın.
        [double] Bugünkü İkili'yi verilerini silmeden önce oynamıştın.
        [quadruple] Bugünkü Dörtlü'yü verilerini silmeden önce oynamıştın.
    } Sıradaki { $when } açılacak.
refusal-solo-rules-fixed = İlk tahmininle bu oyunun kuralları { rules-name } olarak kesinleşti. Devam etmek için `rules` seçeneğini boş bırak.
refusal-already-shared = Bu oyunu zaten paylaştın.
refusal-nothing-to-analyze = Burada henüz analiz edilecek bitmiş bir oyun yok. Oyunun bitince tekrar dene.
refusal-race-needs-company = Yarışmak için bir rakip gerek. Bunu bir sunucuda ya da arkadaşınla DM'de kullan; kendinle veya bir botla yarışamazsın.
refusal-race-gone = Bu yarış ya da düelloculardan birinin verileri silinmiş. Yenisini başlat: `/wordle race`
refusal-race-full = Bu yarış dolu: en fazla { $limit } oyuncu katılabilir.
refusal-race-not-open = Bu yarış { $when } açılacak. O zaman “Katıl” düğmesine bas.
refusal-race-spent = Bu yarışı verilerini silmeden önce oynamıştın.
refusal-race-finished = Bu yarış senin için bitti. Sonuçlar yarışın kartında.
refusal-race-sealed = Koç yarışın bitmesini bekliyor. Bitince tekrar dene.
refusal-not-your-duel = Bu düello başka iki üye arasında. Kendi düellonu başlat: `/wordle race`
refusal-not-your-race = Yarışı yalnızca başlatan üye ya da Mesajları Yönet izni olan biri erken bitirebilir.
refusal-still-racing = { $racers } oyuncu henüz bitirmedi, yarış sürüyor. Mesajları Yönet izni olan bir üye yarışı bitirebilir.
refusal-nobody-manages = Yönetici komutları sunucular içindir. Bu sohbet, içindeki herkese ait.
refusal-needs-manage-server = Bunun için Sunucuyu Yönet izni gerekir.
refusal-unknown-zone = Bu saat dilimini tanımıyorum. Listeden birini seç, örneğin `Europe/Paris`.
refusal-bad-replay = En fazla altı tahmin, ardından cevabı yaz; hepsi aynı uzunlukta olsun, örneğin `stain light edict`. Kazandıysan son tahminin zaten cevaptır.
refusal-replay-repeats = Bir kelime iki kez geçiyor. Kazandıysan cevabı yalnızca bir kez, son tahminin olarak yaz.
refusal-unknown-name = Bu ad altında sonuç yok. Listeden bir ad seç.
refusal-name-not-linked = Bu ad kimseyle eşleştirilmemiş. Eşleştirmek için `member` seçeneğini de doldur.
refusal-member-excluded = Bu üye takibi kapatmış, men edilmiş ya da bu sonuçları silinmiş.
refusal-not-tracked = Bu kanal takip edilmiyor.
refusal-coach-busy = Koç başka oyunlarla meşgul. Lütfen bir dakika sonra tekrar dene.
refusal-coach-timeout = Koçun süresi bu oyuna yetmedi. Lütfen bir dakika sonra tekrar dene.
refusal-coach-failed = Koç bu oyunun analizini yarıda bıraktı. Lütfen tekrar dene.
refusal-takes-no-options = Bu komutun seçeneği yok.
refusal-unknown-option = Bu komutta yalnızca şu seçenekler var: { $options }.
refusal-option-missing = Bu komut için { $option } gerekli.
refusal-option-not-boolean = { $option } değeri true ya da false olmalı.
refusal-option-out-of-range = { $option } değeri { NUMBER($min, useGrouping: 0) } ile { NUMBER($max, useGrouping: 0) } arasında bir tam sayı olmalı.
refusal-option-not-a-choice = { $option } değeri { $choices } olmalı.

## When something goes wrong

apology = Üzgünüm, bir sorun çıktı. Lütfen birazdan tekrar dene.
needs-bot = Bu özellik yalnızca eklendiğim sunucularda çalışır. Sunucu yöneticisi beni buradan ekleyebilir: { $link }
apology-outcome-unknown = Üzgünüm, veritabanımla bağlantım koptu; işlemin sayılıp sayılmadığını bilmiyorum. Tahmin yaptıysan tekrarlamadan önce tahtaya bak.
already-handled = Bu işlem zaten yapıldı. Tahmin yaptıysan tahtaya bak.
unknown-command = Bu komutu ya da düğmeyi tanımıyorum. Neler yapabildiğimi `/wordle help` gösterir.
busy = Şu an çok fazla komut var, bu yüzden bunu işleyemedim. Birazdan tekrar dene.
slow-down = Biraz yavaşla: bir üyeden saniyede { $rate } komut alabiliyorum. Bu sonuncusu sayılmadı.
trial-message = Bot sahibi burada neler yapabildiğimi kontrol ediyor. Bu mesaj birazdan silinecek.
reply-refused = Üzgünüm, Discord yanıtımı reddetti; nedeni AutoMod ya da eksik bir izin olabilir. Tahmin yaptıysan yine de sayıldı.
reply-rejected = Üzgünüm, Discord yanıtımı göstermedi. Hata bende; nedeni, bot sahibinin hata kayıtlarında yazıyor. Form olmadan tahmin etmek için: `/wordle guess` ya da `/wordle solo`
reply-plain = Discord bu mesajın düğmelerini göstermedi. Komutlar yine de çalışıyor.
reply-needs-attach = Dosyayı gönderemedim. Bana burada Dosya Ekle iznini ver ya da bu iznimin olduğu bir kanalda tekrar iste.
reply-upload-failed = Üzgünüm, dosyam ya da görselim Discord'a ulaşmadı. Tahmin yaptıysan yine de sayıldı. Lütfen tekrar iste.

## The coach

analysis-title = Analiz
analysis-game-skill = Beceri { $skill }
analysis-game-luck = Şans { $luck }
analysis-picture-guesses = Tahmin
analysis-picture-skill = Beceri
analysis-picture-luck = Şans
story-opener =
    { $choice ->
        [best] En iyi açılış
        [strong] Güçlü bir açılış
        [fair] Makul bir açılış
       *[weak] Zayıf bir açılış
    }
story-choice =
    { $choice ->
        [forced] Başka seçenek yoktu
        [best] En iyi seçim
        [strong] Güçlü bir seçim
        [fair] Makul bir seçim
       *[weak] Zayıf bir seçim
    }
story-tells-apart = { $word }, { $words } olası kelimenin hepsini birbirinden ayırırdı.
story-leaves-fewer = { $word } genelde %{ $percent } daha az kelime bırakır.
story-might-win = Bu kelime cevap olamazdı, { $word } ise olabilirdi.
story-quicker = { $word } genelde daha çabuk sonuca götürür.
story-rare = Çok daha iyisi için { $word } gibi nadir bir kelime gerekir.
story-forced = Geriye yalnızca bu kelime kalmıştı.
story-found = { $before } olası kelime içinden cevap buydu.
story-only-one = O noktada ipuçlarına yalnızca { $word } uyuyordu.
story-nothing = İpucu hiçbir kelimeyi elemedi.
story-narrowed = İpucuyla { $before } kelimeden { $after } tanesi kaldı.
story-left-one = İpucuyla { $before } kelimeden yalnızca { $word } kaldı.
story-toss-lost = Ya bu kelimeydi ya da { $word }.
story-luck =
    { $luck ->
        [lucky] Şanslıydın.
        [unlucky] Şanssızdın.
       *[even] Şansın ortalamaydı.
    }
story-coach = Koç { $guesses } tahminde buluyor
story-coach-beaten = Koçu yendin, o { $guesses } tahminde buluyor
story-first = Burada bu kelimeyi henüz başka kimse bitirmedi.
story-server = Şu ana dek buradaki { $players } oyuncunun ortalaması { $mean } tahmin (yenilgi 7 sayılır).
story-place = { NUMBER($place, useGrouping: 0) }. sıradasın.
story-place-tied = { NUMBER($place, useGrouping: 0) }. sırayı paylaşıyorsun.
story-difficulty =
    { $level ->
        [easy] Kolay bir kelime:
        [hard] Zor bir kelime:
       *[ordinary] Orta zorlukta bir kelime:
    } sıradan bir oyuncu bunu { $mean }, çoğu kelimeyi ise { $usual } tahminde bulur.
story-key-skill = Beceri, açılıştan sonraki her tahmini, ipucu görülmeden önceki duruma göre ölçer.
story-key-luck = Şans ipuçlarına bağlıdır, ortalaması 50'dir.
analysis-skill = beceri { $skill }
analysis-luck = şans { $luck }
analysis-solved = { $before } kelime → çözüldü
analysis-narrowed = { $before } kelime → { $after }
analysis-narrowed-to = { analysis-narrowed }: { $words }
analysis-basis =
    { $basis ->
        [proven] kesin
       *[estimated] yaklaşık
    }
analysis-best-move = Beklenen { $expected }, en iyi hamle ({ analysis-basis })
analysis-better-move = Beklenen { $expected }, en iyisi { $best } { $bestExpected } ({ analysis-basis })
analysis-key = Beklenen: o tahmin dahil, bitirmek için gereken ortalama tahmin sayısı. Beceri ve şans 0 ile 99 arasındadır. En iyi hamle nadir bir kelime olabilir.
verdict-no-guess = Oyun ilk tahminden önce bitti.
verdict-summary =
    { $guesses } tahminde { $result ->
        [solved] çözüldü
       *[unsolved] çözülemedi
    }: { $play ->
        [best] oyun kusursuzdu
        [best-later] açılıştan sonra oyun kusursuzdu
        [strong] oyun güçlüydü
        [strong-later] açılıştan sonra oyun güçlüydü
        [fair] oyun fena değildi
       *[weak] oyun zayıftı
    }, { $luck ->
        [adversary] rakip kurnazdı
        [unneeded] şansa gerek kalmadı
        [good] şans yaver gitti
        [bad] şans yaver gitmedi
        [mixed] şans inişli çıkışlıydı
       *[average] şans ortalamaydı
    }
verdict = { verdict-summary }.
verdict-luck-only =
    { $guesses } tahminde { $result ->
        [solved] çözüldü
       *[unsolved] çözülemedi
    }: { $luck ->
        [adversary] rakip kurnazdı
        [unneeded] şansa gerek kalmadı
        [good] şans yaver gitti
        [bad] şans yaver gitmedi
        [mixed] şans inişli çıkışlıydı
       *[average] şans ortalamaydı
    }.
verdict-with-lesson =
    { $basis ->
        [proven] { verdict-summary }; { $turn }. hamlede { $best } ortalama { $saving } tahmin kazandırırdı.
       *[estimated] { verdict-summary }; { $turn }. hamlede { $best } ortalamada yaklaşık { $saving } tahmin kazandırırdı.
    }

## Streaks, stats and the leaderboard

streaks-unlisted = ve { $members } üye daha
streak-freezes = 🧊 { $freezes }
streak-unbroken = dondurmasız { NUMBER($unbroken, useGrouping: 0) } gün
stats-heading = { $member } için istatistikler
stats-everywhere =
    { $places ->
        [one] { $places } sunucu ya da sohbetteki toplamların
       *[other] { $places } sunucu ve sohbetteki toplamların
    }
stats-everywhere-own = Sunucular genelinde yalnızca kendi toplamlarını görebilirsin. `member` seçeneğini boş bırak.
stats-firsts = birincilik: { $races }
stats-streak = Seri: { streak-figures }
stats-none = **{ $title }**: henüz biten oyun yok.
stats-form = Son { $games } solo oyunda: { $figures }
stats-opener = Favori açılışın { $word } (bunların { $games } tanesinde). En iyi açılışa göre ortalama { $cost } tahmin daha fazla gerektiriyor.
stats-opener-best = Favori açılışın { $word } (bunların { $games } tanesinde). Neredeyse en iyisi kadar iyi.
stats-being-rated = Koç { $games } oyunun beceri ve şansını puanlıyor. Birazdan yeniden bak.
stats-played = { NUMBER($games, useGrouping: 0) } oyun
stats-won = %{ $percent } galibiyet
stats-mean = ortalama { $mean }
stats-mean-win = galibiyetlerde ortalama { $mean }
stats-spoken-wins = Kazanılanlar: { $list }.
stats-best = rekor: { $score }
stats-spoken-win = { $score } ile { $games } oyun
stats-spoken-calendar = Son { $days } günün { $won } tanesi galibiyetle bitti.
stats-calendar = **Son haftalar**, pazartesiden pazara
stats-calendar-key = ✅ galibiyet · ❌ yenilgi · 💔 seri bozuldu
stats-calendar-key-frozen = 🧊 seri donduruldu
stats-frozen = Dondurma hakkıyla kurtarılan günler: { $dates }.
stats-picture-wordle = Wordle
stats-picture-streak = Seri
stats-picture-won = Galibiyet
stats-picture-played = Oyun
stats-picture-percent = %{ $percent }
stats-picture-best = seri rekoru: { $best }
stats-picture-scores = Skorlar
stats-picture-trend =
    { $games ->
        [one] Son oyun
       *[other] Son { $games } oyun
    }
stats-picture-calendar = Son haftalar, Pzt–Paz
stats-picture-day =
    { $result ->
        [won] galibiyet
        [lost] yenilgi
        [frozen] donduruldu
       *[broke-streak] seri bozuldu
    }
stats-spoken-trend = Son oyunlar, eskiden yeniye: { $scores }.
stats-breaks = Serinin bozulduğu günler: { $dates }.
leaderboard-title = Sıralama
leaderboard-period =
    { $period ->
        [today] bugün
       *[week] bu hafta
        [last-week] geçen hafta
        [month] bu ay
        [last-month] geçen ay
        [all] tüm zamanlar
    }
leaderboard-until = { $to } tarihine kadar
leaderboard-page = sayfa { $page }/{ $pages }
leaderboard-points = { $points } puan
leaderboard-channel-wins = { $wins } kanal galibiyeti
leaderboard-own = { $member }, { leaderboard-points } ile { NUMBER($total, useGrouping: 0) } kişi arasında { NUMBER($rank, useGrouping: 0) }. sıradasın.
leaderboard-own-skill = { $member }, { $skill } beceriyle { NUMBER($total, useGrouping: 0) } kişi arasında { NUMBER($rank, useGrouping: 0) }. sıradasın.
leaderboard-own-average = { $member }, { $mean } ortalamayla { NUMBER($total, useGrouping: 0) } kişi arasında { NUMBER($rank, useGrouping: 0) }. sıradasın.
leaderboard-unranked = { $member }, henüz sıralamada değilsin. Hadi oyna: `/wordle solo`
leaderboard-unranked-several = { $member }, henüz sıralamada değilsin. Hadi oyna: { $command }
leaderboard-unranked-outside = { $member }, henüz sıralamada değilsin. Sonuçlarını ekle: `/wordle record`
leaderboard-unranked-together = { $member }, henüz sıralamada değilsin. Günlük kanal oyununda tahmin yap: `/wordle start`
leaderboard-unranked-skill = { $member }, henüz sıralamada değilsin. Buradan başka birinin de oynadığı bir bulmaca gerekiyor.
leaderboard-unranked-average = { $member }, henüz sıralamada değilsin. En çok oynayan üyenin en az beşte biri kadar gün oynaman gerekiyor.
leaderboard-by-skill = beceriye göre
leaderboard-by-average = ortalamaya göre
leaderboard-scoring = Galibiyet ilk tahminde { $most } puan getirir, altıncıda { $least } puana kadar düşer; yenilgi ya da atlanan gün 0 puandır.
leaderboard-scoring-main = { leaderboard-scoring } Her gün için solo ve NYT Wordle sonuçlarından yalnızca iyi olanı sayılır.
leaderboard-scoring-other = Galibiyet 1 puan, o gün geçtiğin her üye de 1 puan daha getirir.
leaderboard-scoring-together = Günlük kanal oyununda ya da zamanlanmış turda bir tahmin, ilk kez bulduğu her harf için 1, ilk kez doğru yere koyduğu her harf için de 1 puan getirir. Kazanılan oyunda tahmin yapan herkes { $win } puan alır.
leaderboard-scoring-skill = Beceri, aynı bulmacada başkalarını ne sıklıkla geçtiğini 100 üzerinden gösterir. Beraberlik yarım sayılır ve herkes { $handicap } yenilgiyle başlar; yani tek bir şanslı oyun zirveye yetmez.
leaderboard-scoring-average = Ortalama, oynadığın günlerdeki skorlarından hesaplanır. Sıralamaya girmek için en çok oynayan üyenin en az beşte biri kadar gün oynamalısın.
leaderboard-scoring-loss = Yenilgi { $loss } sayılır.
versus-heading = { $member } ile { $rival } karşı karşıya
versus-record = { $wins } galibiyet · { $draws } beraberlik · { $losses } yenilgi
versus-latest =
    { $games ->
        [one] Son oyun:
       *[other] Son { $games } oyun, eskiden yeniye:
    }
versus-outcome =
    { $outcome ->
       *[wins] galibiyet
        [draws] beraberlik
        [losses] yenilgi
    }
versus-run =
    { $games ->
        [one] Son oyunu { $member } kazandı.
       *[other] Son { $games } oyunu { $member } kazandı.
    }
versus-run-drawn =
    { $games ->
        [one] Son oyun berabere bitti.
       *[other] Son { $games } oyun berabere bitti.
    }
versus-none = Henüz aynı bulmacayı oynamadınız. `/wordle solo` komutunu dene ya da sonuç ekle: `/wordle record`
versus-self = Kendinden başka birini seç.

## Records and the year in review. A record's title stands above its holder and figure.

records-none = Henüz rekor yok. Rekorlar ilk galibiyetle başlar.
records-streak = 🔥 En uzun seri
records-week = 📅 En iyi hafta
records-month = 🗓️ En iyi ay
records-crowns = 👑 En çok taç (günün en iyi skoru)
records-twos = ⚡ 1–2 tahminde en çok galibiyet
records-hardest = 🧗 En zor gün
records-easiest = 🍰 En kolay gün
records-champions = 🏆 Geçmiş şampiyonlar
records-seasons = ⛳ Sezon birincileri
records-days = { NUMBER($days, useGrouping: 0) } gün
records-shared = { $count } kişi daha rekora ortak
records-week-to = { $date } tarihinde biten hafta
records-in-month = { DATETIME($date, month: "long", year: "numeric") }
year-title = { $year } Wordle özeti
year-none = O yıl hiç oyun yok.
year-wins = { NUMBER($wins, useGrouping: 0) } galibiyet
year-streak = En uzun seri
year-best-month = En iyi ay
year-rival = En yakın rakip
year-calendar = Aylara göre kazanılan günler
year-month = { DATETIME($date, month: "short") }
year-month-long = { DATETIME($date, month: "long") }
year-picture-mean = Ortalama
year-picture-day =
    { $day ->
        [quick] 1–3 tahminde
       *[won] galibiyet
        [lost] yenilgi
    }

## Badges. A name has at most 20 characters, and need not be translated word for word. `about` says how it is earned.

badges-count = { $earned }/{ $all }
badges-next = **Sıradaki hedefler**
badges-earned = **Kazanılanlar**
badges-rest = Kazanabileceğin diğer rozetler: { $badges }
badges-note = Solo ve NYT Wordle skorları sayılır, kanal oyunundakiler sayılmaz.
badge-new = Yeni rozet: { $badge } · { $about }
badge-first-win = İlk galibiyet
    .about = Herhangi bir günlük oyunu kazan
badge-streak-3 = Isınma turu
    .about = Serini 3 gün sürdür
badge-in-three = Bir, iki, üç
    .about = Wordle'ı en fazla 3 tahminde kazan
badge-hard-win = Zor yoldan
    .about = Wordle'ı zor kurallarla kazan
badge-streak-7 = Tam hafta
    .about = Serini 7 gün sürdür
badge-all-wordles = Tam takım
    .about = Aynı gün solo, NYT ve kanal Wordle'ını kazan
badge-five-games = Kâşif
    .about = Beş farklı günlük oyunu kazan
badge-two-languages = İki lisan iki insan
    .about = İki dilde kelime oyunu kazan
badge-steady = İstikrar
    .about = 7 gün üst üste Wordle'ı en fazla 4 tahminde kazan
badge-hard-three = Elmas
    .about = Wordle'ı zor kurallarla en fazla 3 tahminde kazan
badge-hat-trick = Hat-trick
    .about = 3 gün üst üste Wordle'ı en fazla 3 tahminde kazan
badge-hard-week = Dağcı
    .about = 7 gün üst üste Wordle'ı zor kurallarla kazan
badge-other-week = Yan görev
    .about = 7 gün üst üste Wordle dışında bir günlük oyun kazan
badge-connections = Sağlam bağlantılar
    .about = Connections'ı hatasız çöz
badge-strands = Çorap söküğü
    .about = Strands'i ipucu almadan çöz
badge-mini = Depar
    .about = Mini'yi bir dakikadan kısa sürede çöz
badge-streak-30 = Dolunay
    .about = Serini 30 gün sürdür
badge-in-two = Kartal gözü
    .about = Wordle'ı en fazla 2 tahminde kazan
badge-last-guess = Kıl payı
    .about = Wordle'ı altıncı tahminde kurtar
badge-bounce-back = Geri dönüş
    .about = Yenilginin ertesi günü Wordle'ı en fazla 3 tahminde kazan
badge-second-wind = İkinci bahar
    .about = En az 7 günlük bir serin bittikten sonra 14 günlük seriye ulaş
badge-streak-100 = Dalya
    .about = Serini 100 gün sürdür
badge-golden-week = Altın hafta
    .about = 7 gün üst üste Wordle'ı en fazla 3 tahminde kazan
badge-streak-365 = Güneş turu
    .about = Serini 365 gün sürdür
badge-in-one = Tam on ikiden
    .about = Wordle'ı ilk tahminde kazan

## Results played elsewhere

record-nothing = Burada sonuç bulamadım. Oyunun Paylaş düğmesinin verdiği metnin tamamını yapıştır. Okuyabildiklerim: { $games }.
record-nothing-in-message = Bu mesajda sonuç bulamadım. { $games } paylaşımlarını ve resmî Wordle uygulamasının özetlerini okuyabiliyorum.
record-recorded = Kaydedildi: { $result }
record-changed = ✏️ Değiştirildi: { $result }. Daha önce daha kötü bir sonuç yapıştırıldığı için özette işaretlenecek.
record-known = Zaten kayıtlı: { $result }
record-outranked = Bunun yerine daha yeni ya da resmî sonuç korundu: { $result }
record-waiting = Bazı adları üyelerle eşleştiremedim. Bir yönetici şununla eşleştirebilir: `/wordle-admin link`
record-more = ve { $count } tane daha
record-skipped = Kaydedilmedi: { skip-reason }.
record-unread = Kaydedilmedi: **{ $game }** sonucunu gördüm ama okuyamadım. Yalnızca ana günlük bulmacasını, özgün dilinde ve Paylaş düğmesinin verdiği haliyle okuyabiliyorum.
record-opted-out = Sonuçlarının yeniden kaydedilmesi için: `/wordle preferences tracking:True`
skip-reason =
    { $reason ->
        [archive] arşivden oynanmış
        [too-late] oyun günü başladıktan sonra üç gün içinde paylaşılmamış
        [not-out-yet] bulmaca henüz yayımlanmamıştı
        [grid-contradicts] kareler skorla uyuşmuyor
        [impossible] oyunda böyle bir skor ya da numara yok
        [opted-out] üye takibi kapatmış
        [barred] üye burada men edilmiş
        [repeated] hangi bulmaca olduğu yazmıyor ve aynı sonuç zaten kayıtlı
        [voided] bir yönetici geçersiz saymış
        [deleted] üyenin verileri sonradan silinmiş
        [unnamed] dışa aktarımda kimin oynadığı yazmıyor
        [own-game] bu botun kendi oyunlarından biri
        [unknown-game] tanımadığım bir oyun
        [no-player] üye de ad da yok
        [bad-date] tarih okunamıyor ya da oyunun çıkışından önce
       *[bad-score] skor okunamıyor ya da oyunda böyle bir skor yok
    }
tally = Kaydedilen: { $recorded }. Zaten kayıtlı: { $known }. Atlanan: { $skipped }.
tally-total = Kaydedilen: tüm kanallardan, dosyalardan ve yapıştırılanlardan toplam { $total }. Bu okumada yeni: { $recorded }. Atlanan: { $skipped }.
tally-skipped = { $count } sonuç atlandı: { skip-reason }
tally-skipped-from-line = { tally-skipped } (ilki { NUMBER($line, useGrouping: 0) }. satırda)
tally-waiting = Şu adlar henüz bir üyeyle eşleşmiyor: { $names }. Eşleştirmek için: `/wordle-admin link`
tally-more-names = { $count } ad daha
import-reading = Dosya okunuyor: %{ $percent }
import-done = Dosya içe aktarıldı.
import-stopped = Buraya kadar olanlar kaydedildi; yeniden içe aktarmanın zararı olmaz.
import-foreign = Dosyaları yalnızca Discord'dan alırım. Dosyayı komuta ekle.
import-unreachable = Dosyanın tamamını alamadım. Lütfen yeniden gönder.
file-empty = Dosya boş.
file-too-large = Dosya { $gigabytes } GiB sınırını aşıyor. Kanalı parça parça dışa aktar.
file-wrong-format =
    { $found ->
        [html] Bu bir web sayfası. Kanalı JSON olarak yeniden dışa aktar.
        [text] Bu bir düz metin dosyası. Kanalı JSON olarak yeniden dışa aktar.
        [spreadsheet] Bu bir elektronik tablo. CSV UTF-8 olarak kaydet.
        [zip] Bu sıkıştırılmış bir arşiv. Arşivi aç ve içindeki dosyaları içe aktar.
       *[other] Bu ne DiscordChatExporter'ın JSON veya CSV dosyası ne de bu botun CSV dosyası.
    }
file-place =
    { $place ->
        [line] Satır { NUMBER($number, useGrouping: 0) }
       *[message] Mesaj { $number }
    }
file-missing-column = { file-place }: başlıkta { $value } sütunu yok.
file-damaged = { file-place }: dosya burada bozuk. Yeniden dışa aktar.
file-cut-short = { file-place }: dosya burada kesiliyor. Yeniden dışa aktar ya da kopyala.
file-record-too-large = { file-place }: bu kayıt çok büyük, dosya bozuk olabilir.
file-bad-field = { file-place }: { $value } eksik ya da DiscordChatExporter'ın yazdığı biçimde değil.
file-bad-date = { file-place }: bu tarihi okuyamıyorum; bilmediğim bir dilde ya da takvimde olabilir. Kanalı JSON olarak yeniden dışa aktar.
file-rounded-id = { file-place }: bir tablo programı, { $value } için yazılan ID'yi yuvarlamış. Dosyayı dışa aktarıldığı haliyle içe aktar.
file-not-unicode = { file-place }: bir adın karakterleri bozulmuş. Dosyayı CSV UTF-8 olarak kaydet.
file-ambiguous-dates = { file-place }: { $value } tarihinde hangi kısmın ay olduğu belli değil. Kanalı JSON olarak yeniden dışa aktar ya da tarihleri `2027-01-31` biçiminde yaz.
file-mixed-dates = { file-place }: { $value } tarihinde gün ve ay sırası yukarıdakilerden farklı. Tarihleri `2027-01-31` biçiminde yaz.
export-done = İşte bu sunucunun tüm sonuçları.
export-done-direct = İşte bu sohbetteki tüm sonuçlar.
export-too-large = Sonuçlar Discord için çok büyük. Bot sahibinden şunu çalıştırmasını iste: `wordle-bot export --server { $server }`
link-done = { $name } adı { $member } ile eşleştirildi: { $results } sonuç.
link-undone = { $name } adının eşleştirmesi kaldırıldı, sonuçları yeniden beklemede.
link-undone-matched = { $name } adının eşleştirmesi kaldırıldı. Sonuçları, bu adı taşıyan tek üyeye geçiyor: { $member }.
track-reading = { $channel } okunuyor: şimdilik { $messages } mesaj. Sen ayrılsan da ben yeniden başlatılsam da okuma sürer.
track-done = { $channel } kanalının tamamını okudum, artık oradaki yeni sonuçları da kaydediyorum.
track-off = { $channel } kanalını artık okumuyorum. Kaydedilenler kalıyor.
track-gone = Discord bu kanalı tanımıyor, bu yüzden takip edemem.
track-needs-server = Yalnızca eklendiğim Discord sunucularının kanallarını takip edebilirim. Burada `/wordle record` kullan.
track-needs-content =
    Bir kanalı okumam için **Message Content** yetkisi gerekiyor. Bot sahibi bunu Discord geliştirici portalının Bot sayfasından açıp beni yeniden başlatabilir.
    O zamana kadar `/wordle-admin import` dışa aktarılmış bir kanalı, `/wordle record` yapıştırılan sonuçları, **Uygulamalar → Record result** ise tek bir mesajı okur.
typing-on = { $channel } kanalında oyun sürerken, sözlükte bulunan doğru uzunlukta tek bir kelimeden oluşan mesaj tahmin sayılır. Reddedilene ⏳ (çok erken), 🔁 (zaten denendi) ya da 🚫 eklenir.
typing-off = { $channel } kanalına yazılan kelimeler artık tahmin sayılmıyor.
typing-needs-content = Yazılan kelimeleri görmem için **Message Content** yetkisi gerekiyor. Bot sahibi bunu Discord geliştirici portalının Bot sayfasından açıp beni yeniden başlatabilir.
typing-needs-gateway = Yazarak tahmin için Discord'un ağ geçidi (gateway) gerekir, ben ise komutları HTTP üzerinden alıyorum. “Tahmin et” düğmesini kullan.
permission-send-messages = Mesaj Gönder
permission-add-reactions = Tepki Ekle
permission-view-channel = Kanalı Görüntüle
permission-read-history = Mesaj Geçmişini Oku
permission-connect = Bağlan
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder

## The recap and reminders

recap-title = Wordle özeti
recap-solo-word = Solo kelimesi: { $word }.
recap-solo-held = Solo kelimesi başka saat dilimlerinde hâlâ oynanıyor. { $when } burada görünecek.
recap-usual =
    { $verdict ->
        [harder] her zamankinden zor (genelde { $usual })
        [easier] her zamankinden kolay (genelde { $usual })
       *[ordinary] genelde { $usual }
    }
recap-streak = Sunucu serisi: { records-days }
recap-streak-direct = Bu sohbetteki seri: { records-days }
recap-in-app = Wordle uygulamasından henüz skoru gelmeyenler: { $members }
recap-week = Bu hafta: { $places }
recap-changed = ✏️ Sonradan daha iyi sonuç yapıştıranlar: { $members }
recap-year = 🎆 { $year } Wordle özetin hazır. **{ button-year }** düğmesine bas.
news-server-streak = 🎉 Bu sunucuda **üst üste { NUMBER($days, useGrouping: 0) } gün**!
news-server-streak-direct = 🎉 Bu sohbette **üst üste { NUMBER($days, useGrouping: 0) } gün**!
news-anniversary =
    { $years ->
        [one] 🎂 Burada **tam bir yıldır** Wordle oynanıyor!
       *[other] 🎂 Burada **{ $years } yıldır** Wordle oynanıyor!
    }
news-longest-streak = 🏅 Buranın gelmiş geçmiş en uzun serisi: { records-days } ile { $members }. Üstelik hâlâ sürüyor.
news-best-week = 🏅 Buranın gelmiş geçmiş en iyi haftası: { leaderboard-points } ile { $members }.
news-best-month = 🏅 Buranın gelmiş geçmiş en iyi ayı: { leaderboard-points } ile { $members }.
news-hardest-day = 🧗 Bugüne kadarki en zor gündü.
news-easiest-day = 🍰 Bugüne kadarki en kolay gündü.
news-badge = { $members } için nadir bir rozet: { $badge } · { $about }
news-leader =
    { $span ->
       *[month] 📈 Bu ayın yeni lideri: { $members }
        [all] 📈 Tüm zamanların yeni lideri: { $members }
    }
news-first-two = ⚡ { $members } ilk kez iki tahminde bildi!
yesterday-nobody = Dün kimse oynamadı.
today-in-app = Wordle uygulamasında oynayanlar: { $members }
day-changed = ✏️ değiştirildi
recap-playing = Hâlâ oynayanlar: { $members }
recap-channel-wins = Günlük kanal oyunu kazananlar: { $members }
recap-channel-losses = Günlük kanal oyunu oynayanlar: { $members }
today-title = Kimler oynadı
today-nobody = Henüz kimse oynamadı. İlk sen ol!
today-others = Ayrıca oynananlar: { $games }
day-title = Sonuçlar
recap-hard = { $member } (zor)
recap-more-members = { $members } ve { NUMBER($more, useGrouping: 0) } kişi daha
recap-channel-won = Bu kanalın kelimesi **{ $word }**: { $guesses } tahminde bulundu.
recap-channel-lost = Bu kanalın kelimesi **{ $word }**: bulunamadı.
recap-game = **{ $game }**: { $players } oyuncu
recap-game-best = { recap-game }, en iyi: { $members } ({ $score })
crown-week =
    { $champions ->
        [one] 👑 **Haftanın şampiyonu** ({ short-date } itibarıyla): { leaderboard-points } ile { $members }.
       *[other] 👑 **Haftanın şampiyonları** ({ short-date } itibarıyla): { leaderboard-points } ile { $members }.
    }
crown-month =
    { $champions ->
        [one] 🏆 **{ DATETIME($date, month: "long") } ayının şampiyonu**: { leaderboard-points } ile { $members }.
       *[other] 🏆 **{ DATETIME($date, month: "long") } ayının şampiyonları**: { leaderboard-points } ile { $members }.
    }
crown-none = Bu şampiyonluğu getiren sonuçlar artık geçerli değil.
reminder = Bugün kazanmazsan Wordle serin { $when } bitecek.
reminder-stop = Hatırlatmaları kapatmak için: `/wordle preferences reminder:False`

## Seasons. $season is a season's name, and $team a team's. Any of them may have any gender or number.

season-title = Sezon
season-starts = { $date } tarihinde başlıyor
season-day = { $day }. gün (toplam { $days })
season-final = sonuç tablosu
season-repeats = tekrarlanır
season-today = bugün { $score }
season-teams = Takımlar, üyelerinin ortalamasına göre
season-leading-team = lider takım: { $team }
season-scoring = Toplamı en düşük olan öndedir. Gün bitince galibiyet kendi skoru kadar, yenilgi { $loss }, atlanan gün { $missed } sayılır.
season-counts-wordles = Her gün için solo ve NYT Wordle sonuçlarından iyi olanı sayılır. Kanal oyunu sayılmaz.
season-empty = Henüz kimse oynamadı. Oynayan herkes katılmış olur.
season-unplayed = Kimse oynamadı.
season-own = { $member }, { NUMBER($players, useGrouping: 0) } kişi arasında { NUMBER($rank, useGrouping: 0) }. sıradasın. Son günler: { $card }
season-own-none = { $member }, oynadığın anda katılmış olursun.
season-none = Henüz sezon yok. Sezon golf usulü puanlanır: her gün tahmin sayın eklenir, toplamı en düşük olan kazanır. Bir yönetici şununla sezon açabilir: `/wordle-admin season`
season-joined = { $team } takımındasın. İlk skorundan sonra takım değiştiremezsin.
season-opened = Açıldı: { $season }. Oynayan herkes katılmış olur.
season-changed = Güncel hali: { $season }
season-ended = Tamamlanan günler sayılarak bitirildi: { $season }
season-removed = Kaldırıldı: { $season }. Hiçbir sonuç silinmedi.
season-team-names = Takımlar: { $teams }. Üyeler tablodan katılır: `/wordle season`
season-how-to-change = Değiştirmek için bu komutu yeniden, bitirmek için `end:True` ile kullan.
season-posted-in = Oynayan olursa sonuç tablosu { $channel } kanalında paylaşılacak: { $when }.

## Games that start themselves. The parts of a schedule's description are joined by dots.

schedule-in = { $channel } kanalında zamanlama
schedule-daily = günlük oyun saati { NUMBER($hour, minimumIntegerDigits: 2) }:00
schedule-rounds =
    { $hours ->
        [1] her saat yeni tur
       *[other] { $hours } saatte bir yeni tur
    }
schedule-pings = { $role } rolünden bahseder
schedule-threads = her güne bir alt başlık
schedule-next = sıradaki { $when }
schedule-silent = tahminsiz { $games } oyunun ardından, bir üye orada oyun başlatana kadar uykuda
schedule-ended = { $channel } kanalındaki zamanlama sona erdi. Orada süren oyun devam eder.
schedule-none = Hiçbir kanalın zamanlaması yok. Günlük oyun için `hour`, turlar için `every` seçeneğini ya da ikisini birden doldur.
schedule-day-opens = 🟩 **Wordle** · { short-date }
# A thread's name.
schedule-thread = Wordle · { short-date }
schedule-last-call = Kimse tahmin yapmazsa, bir üye oyun başlatana kadar burada yeni oyun açmayacağım.
schedule-cannot-ping = Bu rolden bahsetme iznin yok, bu yüzden senin adına ben de bahsedemem. Herkesin bahsedebildiği bir rol seç.
schedule-bot-cannot-ping = Ben bahsedince Discord bu role bildirim göndermez. Herkesin ondan bahsetmesine izin ver ya da bana tüm rollerden bahsetme iznini ver.
schedule-paused = Duraklatıldı, çünkü Discord { $channel } kanalındaki gönderimi reddetti. Oraya yazabildiğimde o kanal için `/wordle-admin schedule` komutunu çalıştır.
schedule-no-thread = { $channel } kanalındaki son alt başlık kullanılamadı, bu yüzden o günün oyunları doğrudan kanalda. Orada Herkese Açık Alt Başlıklar Oluştur ve Alt Başlıklarda Mesaj Gönder izinlerine ihtiyacım var.

## Settings. Each has a message named after it, which gets its value under the same name.

settings-title = Ayarlar
setting-timezone = Saat dilimi: `{ $timezone }`
setting-timezone-changing = Saat dilimi: `{ $timezone }`, gece yarısı `{ $next }` olacak ({ $when })
setting-language = Dil: { $language }
setting-dictionary =
    { $dictionary ->
        [true] Sözlük: açık
        [false] Sözlük: kapalı
       *[null] Sözlük: oyun başlatılırken açılmadıkça kapalı
    }
setting-style = Stil: { style-name }
setting-cooldown =
    { $cooldown ->
        [0] Bekleme süresi: yok
       *[other] Bekleme süresi: { $cooldown } saniye
    }
setting-turns =
    { $turns ->
        [0] Tahmin hakkı: sınırsız
       *[other] Tahmin hakkı: günlük oyunda üye başına { $turns }
    }
setting-rules =
    { $rules ->
       *[null] Kurallar: günlük oyunu başlatan seçer
        [standard] Kurallar: standart
        [hard] Kurallar: zor
        [simple] Kurallar: basit
        [hidden-word] Kurallar: saklı kelime
    }
setting-filter =
    { $filter ->
        [true] Filtre: açık
       *[false] Filtre: kapalı, ancak nefret söylemi her zaman reddedilir
    }
setting-freezes =
    { $freezes ->
        [0] Dondurma hakkı: yok
       *[other] Dondurma hakkı: en fazla { $freezes }
    }
setting-ranked =
    { $ranked ->
       *[both] Sıralama: her gün solo ile NYT Wordle'dan iyi olanı
        [solo] Sıralama: solo Wordle
        [nyt] Sıralama: NYT Wordle
    }
setting-tidy =
    { $tidy ->
        [true] Temizlik: açık, oyunun yalnızca son tahtası kalır
       *[false] Temizlik: kapalı, tüm tahtalar kalır
    }
setting-names =
    { $names ->
        [true] Adlar: görünen adlar
       *[false] Adlar: bahsetmeler
    }
recap-live = Canlı kart: açık
recap-off = Özet: kapalı
recap-on =
    { $hour ->
        [0] Özet: { $channel } kanalında, bir saatlik ek süre bitince, saat 01:00
       *[other] Özet: { $channel } kanalında, saat { NUMBER($hour, minimumIntegerDigits: 2) }:00
    }
recap-paused =
    { $reason ->
        [channel-gone] Özet: { $channel } kanalında duraklatıldı, çünkü kanal silinmiş. Başka bir kanal seç: `/wordle-admin recap`
        [no-permission] Özet: { $channel } kanalında duraklatıldı, çünkü oraya yazma iznim yok. Bana Kanalı Görüntüle ve Mesaj Gönder (alt başlık için Alt Başlıklarda Mesaj Gönder) izinlerini ver, sonra şunu çalıştır: `/wordle-admin recap`
        [not-text] Özet: { $channel } kanalında duraklatıldı, çünkü orası forumlar gibi normal mesaj kabul etmiyor. Başka bir kanal seç: `/wordle-admin recap`
        [verification] Özet: { $channel } kanalında duraklatıldı, çünkü sunucunun doğrulama seviyesi yazmamı engelliyor. Bana bir rol ver ya da seviyeyi düşür, sonra şunu çalıştır: `/wordle-admin recap`
        [dms-closed] Özet: { $channel } kanalında duraklatıldı, çünkü Discord sana yazmama izin vermiyor. Ortak bir sunucumuzdan gelen direkt mesajlara izin ver, sonra şunu çalıştır: `/wordle-admin recap`
       *[refused] Özet: { $channel } kanalında duraklatıldı, çünkü Discord gönderiyi reddetti; nedeni AutoMod ya da kilitli bir alt başlık olabilir. Sorunu gider, sonra şunu çalıştır: `/wordle-admin recap`
    }
recap-role = Şampiyon rolü: { $role }
settings-tracked = Takip edilen kanallar: { $channels }
settings-typing = Yazarak tahmin: { $channels }

## What is switched on and not working. A cause follows its feature's name, or stands alone as a command's reply.

problems-title = Çalışmayanlar
problem =
    { $feature ->
       *[recap] Özet: { $cause }
        [schedule] Zamanlama: { $cause }
        [card] Canlı kart: { $cause }
        [tracking] Takip: { $cause }
        [typing] Yazarak tahmin: { $cause }
        [role] Şampiyon rolü: { $cause }
    }
cannot-post = { $channel } kanalına henüz yazamıyorum. Bana orada { $permissions } izni ver.
cannot-read = { $channel } kanalını okumam için orada { $permissions } izni gerekiyor. İzin ver, sonra şunu çalıştır: `/wordle-admin track`
cannot-react = { $channel } kanalındaki mesajları tepkiyle işaretlemem için orada { $permissions } izni gerekiyor.
channel-hidden = { $channel } kanalını göremiyorum. Özel bir alt başlıksa beni eklemek için orada benden bahset. Değilse bana orada Kanalı Görüntüle iznini ver.
channel-locked = { $channel } kilitli. Kilidini aç ya da bana Alt Başlıkları Yönet iznini ver.
channel-gone = { $channel } silinmiş, bu yüzden orada bu özelliği kapattım.
channel-unknown = Discord yanıt vermediği için { $channel } kanalını kontrol edemedim. Bir dakika sonra tekrar dene.
recap-still-blocked = Duraklatıldı. { $cause } Sonra şunu çalıştır: `/wordle-admin recap`
recap-channel-gone = Kanalı silinmiş. Başka bir kanal seç: `/wordle-admin recap channel:`
card-waits = Özetin çalışmasını bekliyor.
card-dropped = Bugünkü kart silinmiş ya da Discord onu reddetmiş. Yeniden göndermek için: `/wordle-admin recap`
content-lost = Discord bana **Message Content** yetkisini vermiyor, bu yüzden hiçbir kanalı okuyamıyorum. Bot sahibi bunu Discord geliştirici portalının Bot sayfasından alıp beni yeniden başlatabilir. O zaman bu arada paylaşılanları da okurum.
role-gone = Rol silinmiş. Başka bir rol ya da rol istemiyorsan @everyone seç: `/wordle-admin recap role:`
role-unsafe = Bu rolün sıradan bir üyede olmayan yetkileri var, bu yüzden onu kimseye veremem. Rolden { $permissions } iznini kaldır ya da başka bir rol seç.
role-managed = Bu rol bir uygulamaya ya da entegrasyona ait, bu yüzden üyelere verilemez. Başka bir rol seç.
role-too-high = Bu rol benimkinin altında değil, bu yüzden Discord onu üyelere vermemi engelliyor. Sunucu Ayarları → Roller bölümünde rolümü onun üstüne sürükle.
role-no-permission = Rolü devretmem için Rolleri Yönet izni gerekiyor.
role-not-passed = Son şampiyon ilanında rolü devredemedim. Yeniden denemek için: `/wordle-admin recap`
role-needs-manage-roles = Şampiyon rolünü seçmek için Rolleri Yönet izni gerekir.

## Setting up and moderating. A menu's placeholder has at most 150 characters, and each of its choices 100.

welcome = Merhaba! Artık bu sunucuda her gün Wordle var: ister tek başınıza ister birlikte oynayın, seri yapın, yarışın, sıralamada yükselin. Herkes `/wordle play` ile hemen oynayabilir. Kurulum bir yöneticinin yalnızca bir dakikasını alır; daha önce paylaştığınız sonuçları da okuyabilirim.
setup-pointer = Yeni misin? `/wordle-admin setup` bir dakika sürer: saat dilimi, resimler, günlük özet ve üyelerin daha önce paylaştığı sonuçlar.
setup-step = Adım { $step }/{ $steps }
setup-title-zone = Gün ne zaman bitsin?
setup-title-look = Tahtalar nasıl görünsün?
setup-title-recap = Günlük özet
setup-title-events = Sezonlar ve zamanlamalar
setup-events-season = **Sezon** golf usulü puanlanır: her gün üyenin tahmin sayısı eklenir, toplamı en düşük olan kazanır. Yarın başlar ve tekrarlanır.
setup-events-schedule = **Zamanlama** bu kanalın oyunlarını başlatır; kimse oynamazsa uykuya geçer.
setup-events-more = Ad, takımlar ya da sezonu bitirmek için `/wordle-admin season`, bahsetme ya da alt başlıklar için `/wordle-admin schedule` kullan. Herkes turnuva düzenleyebilir.
setup-season = Sezon aç
setup-season-days = { $days } günlük sezonlar
setup-daily = Günlük oyunun başlama saati
setup-no-daily = günlük oyun yok
setup-rounds = Turları başlat
setup-no-rounds = tur yok
setup-title-history = Geçmiş sonuçları aktar
setup-intro = **Önerilenleri kullan** şunları ayarlar: resimler, yalnızca gerçek kelimeler, filtre, dondurma hakkı, üye başına üç tahmin ve bu kanalda canlı kartlı özet. Ardından son adıma geçer.
setup-intro-keeps = Önceden yaptığın seçimler korunur.
setup-zone-default = Bu saat dilimi bot sahibinin varsayılanı; buna göre yeni kelime senin saatinle { $time } olunca gelir. Aşağıdan sunucunun kendi saat dilimini seç.
setup-zone-chosen = Yeni kelime senin saatinle { $time } olunca gelir.
setup-zone-unset = ⚠️ Saat dilimi hâlâ bot sahibinin varsayılanı: { $zone }. Yeni kelime senin saatinle { $time } olunca gelir.
setup-look = Bu ayar herkese açık tahtalar için. Özel tahtalarda her üye kendi stilini seçebilir.
setup-look-note =
    { $style ->
        [letters] Harfli kareler arka planda yüklenir. Hepsi hazır olana kadar tahtalarda düz kareler kullanılır.
       *[other] Resmi görmek için “Önizleme” düğmesine bas.
    }
setup-look-extras = İkinci menüde dahası var: yalnızca gerçek kelimeler, küfür filtresi, seri dondurma hakkı ve tahmin sınırı.
setup-preview = Bir tahta şöyle görünür:
setup-recap-reminders = Özet olmazsa üyeler seri hatırlatması da almaz, çünkü hatırlatmalar özetin kanalına gider.
setup-recap-about = Her sabah dünün kazananlarını paylaşabilir, her hafta da şampiyonu ilan edebilirim. Canlı kart ise bugün kimlerin oynadığını, güncel tuttuğum tek bir mesajda gösterir.
setup-hour = Özetin saati
setup-channel = Başka bir kanala taşı
setup-history = Üyeler Wordle sonuçlarını zaten paylaşıyor ya da resmî Wordle uygulamasını kullanıyorsa, serileri ve sıralamaları oradan devam edebilir.
setup-history-read = Kanalı ilk mesajından itibaren okur, yalnızca sonuçları saklar, sonra da yenilerini kaydederim.
setup-read-other = Ya da başka bir kanalı oku
setup-other-ways = **Diğer yollar:** `/wordle-admin import`, DiscordChatExporter ile dışa aktarılmış bir kanalı okur. Üyeler de kendi sonuçlarını `/wordle record` ile yapıştırabilir.
found-title = Her şey hazır
found-nothing = Henüz sonuç yok. İlk oyunla birlikte sonuçlar birikmeye başlayacak.
found-results = 📚 { DATETIME($date, day: "numeric", month: "long", year: "numeric") } tarihinden beri { $players } oyuncudan { $results } sonuç
found-streak = 🔥 Sunucunun en uzun serisi: { $days } gün
found-leaders = 🏆 Tüm zamanların liderleri:
found-waiting =
    { $names ->
        [one] **{ $names } ad henüz bir üyeyle eşleşmiyor.** Kim olduğunu seç:
       *[other] **{ $names } ad henüz bir üyeyle eşleşmiyor.** Kim olduklarını seç:
    }
found-name = { $name }: { $results } sonuç
found-pick = { $name } kim?
found-no-apps = Bu bir uygulama. Bir üye seç.
found-more = Tüm seçenekler `/wordle-admin settings` içinde. `/wordle-admin typing` ile üyeler yalnızca kelimeyi yazarak tahmin yapabilir.
found-post = Wordle burada oynanmaya hazır
found-invitation = Bugünün kelimesi için “Oyna” düğmesine bas ya da `/wordle play` kullan.
setup-zone = Saat dilimi
setup-recap = Özet
setup-extras = Diğer seçenekler
setup-recap-off = Özet yok
setup-recap-daily = Günlük özet
setup-recap-live = Günlük özet ve canlı kart
setup-extra-dictionary = Yalnızca gerçek kelimeler
setup-extra-filter = Küfür filtresi
setup-extra-freezes = Seri dondurma hakkı
setup-extra-turns = Günlük oyunda üye başına tahmin hakkını sınırla
setup-extra-tidy = Her oyunun yalnızca son tahtasını tut
setup-extra-names = Bahsetme yerine adlar
member-barred = { $member } artık burada oynayamaz ve sonuçları kaydedilmez. Geçmişi korunur.
member-unbarred = { $member } burada yeniden oynayabilir.
member-remove-warning = **{ $member } adlı üyenin bu sunucudaki geçmişi silinsin mi?** Bu işlem geri alınamaz, içe aktarmak da geri getirmez.
member-removed = { $member } adlı üyenin bu sunucudaki geçmişi silindi.
void-done = { $member } için geçersiz sayıldı: { $result }. Artık sıralamayı ve serileri etkilemiyor.
void-undone = { $member } için geri yüklendi: { $result }.
void-unfinished = bitmemiş
cancel-done = Bir moderatör oyunu iptal etti.
cancel-race = Bir moderatör, { $member } tarafından başlatılan yarışı bitirdi. Aranan kelime: **{ $word }**.
cancel-tournament = Bir moderatör, { $member } tarafından başlatılan turnuvayı bitirdi. Aranan kelimeler: { $words }.
cancel-daily = Bir moderatör günlük oyunu iptal etti. Seriler etkilenmedi. Yeni bir kelime için yeniden başlat.
word-block = { $word } burada cevap, tahmin ve tüyolarda engellendi. Cevabı zaten bu kelime olan oyun devam eder.
word-allow = Sözlük ve filtre ne derse desin, { $word } kelimesine burada izin veriliyor.
word-reset = { $word } için burada artık engel de özel izin de yok.

## A member's preferences and data

preferences-title = Tercihlerin
preferences-zone-server = Saat dilimin: sunucuyla aynı. Gün { $when } bitiyor.
preferences-zone-server-direct = Saat dilimin: bu sohbetinkiyle aynı. Gün { $when } bitiyor.
preferences-zone = Saat dilimin: { $zone }. Gün { $when } bitiyor.
preferences-reminder-waiting = Bu sunucuda seri hatırlatması: açık, ancak gönderebilmem için bir yöneticinin şunu ayarlaması gerekiyor: `/wordle-admin recap`
preferences-reminder-waiting-direct = Bu sohbette seri hatırlatması: açık, ancak gönderebilmem için önce şunu ayarlaman gerekiyor: `/wordle-admin recap`
preferences-reminder-on = Bu sunucuda seri hatırlatması: açık. Serin bitmeden iki saat önce { $channel } kanalında senden bahsedeceğim.
preferences-reminder-on-direct = Bu sohbette seri hatırlatması: açık. Serin bitmeden iki saat önce { $channel } kanalında senden bahsedeceğim.
preferences-tracking-off = Başka yerde aldığın sonuçlar: hiçbir sunucuda kaydedilmiyor. Öncekiler, `/wordle data delete` ile silene kadar kalır
data-export = Hakkında sakladığım tüm veriler burada. Süren oyun ve yarışların kelimeleri dahil değil.
data-export-too-large = Verilerin, sıkıştırılmış haliyle bile Discord'un buradaki sınırını aşıyor. Yükleme sınırı daha yüksek bir sunucuda dene ya da bot sahibinden iste.
data-delete-warning = **Tüm sunuculardaki Wordle verilerin silinsin mi?** Bu işlem geri alınamaz.
    Solo oyunların, yarışların, kayıtlı sonuçların, adların, serilerin, derecelerin ve tercihlerin silinir. Ortak oyunlardaki tahminlerin, adın olmadan kalır.
    İçe aktarma sonuçlarını geri getirmesin ve bildiğin bir kelime yeniden oynanamasın diye yalnızca hash değerleri saklanır.
data-deleted = Verilerin silindi.
not-your-button = Bu düğme başka bir üyeye ait.

## The home card and its screens. Keep lines short, since a phone shows about 30 characters beside a button.

home-title = Wordle sayfan
home-rank = Bu hafta { leaderboard-points } ile { NUMBER($rank, useGrouping: 0) }. sıradasın
home-unranked = Bu hafta henüz sıralamada değilsin
home-not-played = oynanmadı
home-playing = { $guesses } tahmin kaldı
home-solo = Bugünün kelimesi, sana özel
home-channel =
    { $state ->
       *[new] Bugünün kelimesini kanal için başlat
        [playing] Bu kanalda sürüyor
        [over] Bugünlük bitti
    }
home-several = İkili ve Dörtlü: iki ve dört kelimelik günlük oyunlar
home-race = Süre işliyor
home-race-ends = { $when } bitiyor
home-race-opens = { $when } açılacak
home-next-game = Burada sıradaki oyun { $when }
home-thread = Bugünün oyunları: { $thread }
home-outside-title = Diğer günlük oyunlar
home-outside = NYT Wordle, Connections vb. sonucunu yapıştır
home-awaits-summary = Wordle uygulaması özeti paylaşınca dünkü oyunun da sayılacak.
home-in-app = Wordle uygulamasında oynuyorsun. Skorun uygulamanın özetiyle gelecek
tip-year = Öneri: yıl özetin “Rekorlar” bölümünde.
tip-tournament = Öneri: “Yarış” ile dokuz kelimeye kadar turnuva düzenleyebilirsin.
tip-reminder = Öneri: serin bitmeden hatırlatma almak için “Ayarlar” bölümüne bak.
tip-duel = Öneri: “Yarış” ile bir arkadaşını düelloya çağırabilirsin.
tip-style = Öneri: “Ayarlar” bölümünde renkli kareler, resimler ve ekran okuyucuya uygun bir stil var.
tip-coach = Öneri: oyundan sonra “Analiz et”, her turdaki en iyi hamleyi gösterir.
tip-challenge = Öneri: “Diğer modlar” bölümünde başkaları için gizli bir kelime belirleyebilirsin.
tip-hard = Öneri: “Ayarlar” bölümünde zor kuralları varsayılan yapabilirsin.
tip-zone = Öneri: “Ayarlar” bölümünde gününü kendi saat dilimine uydurabilirsin.
games-intro = İstersen aşağıdan seçenekleri ayarla, sonra bir oyun başlat.
games-alone = Dilediğin kadar kelime, sana özel
games-challenge = Kelimeyi sen seç, kanal tahmin etsin
games-adversarial = Kanal için: kelimeyi sürekli değiştiririm
games-round = Kanal turu
games-practice = Kanal için: eğlencesine, rastgele bir kelime
games-daily = Kanal için: bugünün kelimesi, seriye sayılır
rules-about =
    { $rules ->
       *[standard] Klasik ipuçları
        [hard] Her ipucu sonraki tahminlerde kullanılmalı
        [simple] Kelimede olan bir harf, kaç kez kullanırsan kullan işaretlenir
        [hidden-word] Basit gibi, ama ipuçları H*++* biçiminde yazılır
    }
style-about =
    { $style ->
       *[brackets] Düz metin: [h] e _ _ [t]
        [tiles] Yeşil ve sarı kareler
        [contrast] Renk körlüğü için turuncu ve mavi kareler
        [image] Klavyeli bir resim
        [letters] Üzerinde harfleri olan renkli kareler ve klavye
        [spoken] Ekran okuyucu için cümleler
    }
switch-reminder =
    { $on ->
        [true] Seri hatırlatması: açık
       *[false] Seri hatırlatması: kapalı
    }
about-reminder =
    { $on ->
        [true] Serin bitmeden iki saat önce burada bir bildirim
       *[false] Bildirim yok
    }
switch-hard =
    { $on ->
        [true] Zor kurallar: açık
       *[false] Zor kurallar: kapalı
    }
about-hard =
    { $on ->
        [true] Solo ve alıştırmada her ipucu kullanılmalı
       *[false] Dilediğin tahmini yap
    }
switch-tracking =
    { $on ->
        [true] Başka yerdeki sonuçlar: kaydediliyor
       *[false] Başka yerdeki sonuçlar: kaydedilmiyor
    }
about-tracking =
    { $on ->
        [true] NYT Wordle ve diğer günlük oyunların burada sayılır
       *[false] Yalnızca benimle oynadığın oyunlar sayılır
    }
ranks-period =
    { $period ->
        [today] Bugün
       *[week] Bu hafta
        [last-week] Geçen hafta
        [month] Bu ay
        [last-month] Geçen ay
        [all] Tüm zamanlar
    }
ranks-by =
    { $by ->
       *[points] Puana göre
        [average] Ortalamaya göre
        [skill] Beceriye göre
    }
menu-game = Oyun
menu-period = Dönem
menu-by = Sıralama ölçütü
menu-rival = Başka bir üyeye bak ya da karşılaştır
menu-rules = Kurallar
menu-length = Harf sayısı
menu-any-letters = Kanalda tahmin: harfler serbest
menu-real-words = Kanalda tahmin: gerçek kelimeler
menu-language = Dil
menu-language-server = Dil: sunucuyla aynı
menu-language-server-direct = Dil: bu sohbetinkiyle aynı
menu-zone-server = Saat dilimi: sunucuyla aynı
menu-zone-server-direct = Saat dilimi: bu sohbetinkiyle aynı
menu-minutes = Süre: kelime başına 10 dakika
menu-rounds = Tek kelime
menu-starts = Hemen açılır
menu-duel = Ya da bir üyeyle düello yap
menu-style = Stil
menu-topic = Diğer konular

## Help. With its title, a topic stays under 900 characters, of which each command's link takes about 25 more than it shows.

example-word = kalem
example-guess = kahve
topic-basics = Nasıl oynanır
topic-alone = Tek başına oynamak
topic-boards = Çoklu tahtalar ve arşiv
topic-together = Birlikte oynamak
topic-races = Yarışlar ve düellolar
topic-rules = Kurallar ve diller
topic-ranks = Seriler, sıralama ve istatistikler
topic-events = Sezonlar, turnuvalar ve zamanlamalar
topic-outside = NYT Wordle ve diğer günlük oyunlar
topic-coach = Koç
topic-preferences = Hatırlatmalar, stiller ve saat dilimi
topic-data = Verilerin
topic-admins = Yöneticiler için: kurulum
topic-moderation = Yöneticiler için: moderasyon
help-example = Gizli kelimeyi altı tahminde bul. Kelime *{ $word }* ise *{ $guess }* tahmini şöyle görünür:
help-basics = Bugünün oyunları ve diğer her şey `/wordle play` içinde.
    `/wordle solo` ile bugünün kelimesini tek başına oynarsın.
    `/wordle start` kanalın oyununu açar; herkes `/wordle guess` ile tahmin yapabilir.
    Serini korumak için günde bir kez kazan.
help-alone = `/wordle solo` günde bir kelime verir; bu kelime tüm sunucu için aynıdır. Harflerini yalnızca sen görürsün, **Paylaş** ise karelerini harfler olmadan gönderir. Günün en iyi sonuçlarının kareleri özetin resminde de yer alabilir.
    `/wordle practice` dilediğin kadar kelime daha verir. Bunlar seriyi ve sıralamayı etkilemez.
    Kanalda süren bir oyun yoksa `/wordle board` özel oyununu yeniden gösterir, `/wordle giveup` ise bitirir.
help-boards = `/wordle solo boards:2` (İkili) ve `boards:4` (Dörtlü), iki ve dört kelimelik günlük oyunlardır; serileri ve sıralamaları ayrıdır. Skor, her kelimeyi kaçıncı tahminde bulduğun toplanarak hesaplanır.
    `/wordle archive` kaçırdığın günlerin kelimelerini verir. Bunlar gün de puan da kazandırmaz.
help-together = `/wordle start` kanalın günlük oyununu açar. Altı tahmin hakkı herkes için ortaktır: **Tahmin et** düğmesine bas ya da `/wordle guess` kullan. Bir yönetici izin verdiyse kelimeyi yazman yeter.
    Alıştırma modu ve kelimenin sürekli değiştiği kurnaz oyun da var.
    `/wordle challenge` ile başkaları için gizli bir kelime belirleyip tüyo verebilirsin.
    `/wordle board` oyunu yeniden gösterir, `/wordle giveup` ise bitirir.
help-races = `/wordle race` katılan herkese aynı kelimeyi kendi özel tahtasında verir. En az tahminle bulan kazanır; eşitlikte katıldıktan sonra geçen süreye bakılır.
    Düello için bir rakip seç. Yarış on dakika sürer; istersen bir güne kadar uzatabilirsin. Bitince **Rövanş** yenisini başlatır.
help-rules = - **Standart:** tekrarlanan bir harf, kelimede kaç kez varsa o kadar işaretlenir.
    - **Zor:** her ipucu sonraki tahminlerde kullanılmalı.
    - **Basit:** kelimede olan bir harf, kaç kez kullanırsan kullan işaretlenir.
    - **Saklı kelime:** basit gibi, ama yeri doğru olan büyük harfle, yeri yanlış olan `+` ile, kelimede olmayan `*` ile gösterilir.
    On dilde kelime var; İngilizcede başka uzunluklar da bulunur. `/wordle play` içindeki **Diğer modlar** bölümünden seç.
help-ranks = Seri için her gün solo kelimeyi, NYT Wordle'ı ya da o günkü ilk günlük kanal oyununu kazan. Sunucuda dondurma hakkı açıksa kazandığın her yedi gün bir hak getirir; bu hak, kaçırdığın bir günü kurtarır.
    `/wordle today` kimlerin oynadığını gösterir.
    `/wordle leaderboard` istediğin tarihler için puana, ortalamaya ya da beceriye göre sıralar.
    `/wordle records` sunucu rekorlarını ve yıl özetini gösterir.
    `/wordle streaks` herkesin serisini listeler.
    `/wordle stats` grafiklerini ve rozetlerini gösterir.
    `/wordle versus` seni bir rakiple karşılaştırır.
help-events = `/wordle season` sezonu gösterir. Puanlama golf usulüdür: galibiyet tahmin sayısı kadar, yenilgi 7, atlanan gün 8 sayılır. Oynayan herkes katılmış olur.
    `/wordle race`, `rounds` ile en fazla dokuz kelimelik bir turnuva olur; herkes kendi hızında oynar.
    Günlük kanal oyununda ya da zamanlanmış turda, ilk senin bulduğun ya da yerine koyduğun harfler puan getirir. Bunlar **Ortak oyunlar** adıyla sıralanır.
    Yöneticiler için: `/wordle-admin season` ve `/wordle-admin schedule`
help-outside = Oyunun Paylaş düğmesinin verdiği metni `/wordle record` ile yapıştır. NYT Wordle, Connections, Strands, Mini ve daha fazlasını okuyabilirim; her birinin sıralaması ayrıdır.
    Önceden paylaşılmış bir sonuç için mesajın menüsünü aç ve **Uygulamalar → Record result** seçeneğini seç.
    Bir yöneticinin takibe aldığı kanalda paylaşman yeter, ben ✅ ile işaretlerim.
help-coach = Oyundan sonra **Analiz et** düğmesine bas ya da `/wordle analyze` kullan. Koç her seçimi şanstan ayrı değerlendirir, oyuna beceri ve şans puanı verir, kendisinin nasıl oynayacağını gösterir. **Ayrıntılar** en iyi hamleyi ve bunun kesin olup olmadığını söyler.
    Solo kelimede seni sunucuyla da karşılaştırır; beceri ve şansını harfler olmadan paylaşabilirsin.
    Başka yerde oynadığın bir oyunu da değerlendirebilir: tahminlerini, ardından cevabı yaz.
help-preferences = Bunları `/wordle preferences` içinden seç:
    - **Stil:** metin, renkli kareler, renk körlüğüne uygun kareler, harfli kareler, resimler ya da ekran okuyucu için cümleler.
    - **Hatırlatma:** serin bitmeden iki saat önce bir bildirim.
    - Solo ve alıştırma kelimelerin için **zor kurallar** ve **dil**.
    - **Saat dilimi:** günün, kendi saatinle gece yarısı biter.
help-data = Discord ID'ni, görünen adlarını, oyunlarını, tahminlerini, sonuçlarını, puanlarını, takımlarını ve tercihlerini saklarım; mesaj metinlerini asla saklamam. `/wordle preferences tracking:False` ile başka yerdeki sonuçların kaydedilmez.
    `/wordle data export` sana bir kopya verir. `/wordle data delete` verilerini siler; yalnızca içe aktarmanın onları geri getirmesini önleyen anonim işaretler kalır.
    Bir sunucunun verileri ben çıkarıldıktan { $days } gün sonra, ekli olmadığım bir yerin verileri ise son kullanımdan { $idleDays } gün sonra silinir. Sorunları bot sahibine bildir.
help-admins = Bunlar için Sunucuyu Yönet izni gerekir.
    `/wordle-admin setup` temel ayarlarda adım adım yol gösterir.
    `/wordle-admin settings` tüm seçenekleri içerir ve çalışmayanları listeler.
    `/wordle-admin recap` özeti, canlı kartı ve şampiyon rolünü ayarlar.
    `/wordle-admin typing` yazılan kelimeleri tahmin sayar.
    `/wordle-admin track` ve `/wordle-admin import` sonuçları toplar, `/wordle-admin link` ise bunlardaki adları üyelerle eşleştirir.
    `/wordle-admin export` tüm sonuçları CSV olarak verir.
help-moderation = Bunlar için Sunucuyu Yönet izni gerekir.
    `/wordle-admin void` bir sonucu geçersiz sayar; geri alınabilir.
    `/wordle-admin member` bir üyeyi oyundan men eder ya da buradaki geçmişini siler.
    `/wordle-admin cancel` kanalın oyununu ya da yarışını bitirir.
    `/wordle-admin word` bir kelimeyi engeller ya da kelimeye izin verir.

## The terminal's chat

terminal-hints =
    Ana sayfa için /wordle play yaz ya da önce /wordle start, sonra /wordle guess KELİME yaz.
    :as AD üyeyi, :in AD kanalı değiştirir, :press ETİKET bir ‹düğmeye› basar, :quit çıkar.
    :say METİN mesaj yazar, :record son mesajda Record result kullanır. :locale KOD, örneğin :locale es, özel yanıtların dilini ayarlar.
terminal-locale = Özel yanıtların dili artık: { $language }.
terminal-paste = (yalnızca nokta içeren bir satırla bitir)
terminal-no-message = Önce :say ile bir mesaj yaz.
terminal-no-file = { $path } okunamıyor: { $cause }
terminal-not-a-command = Bu bir komut değil. { terminal-hints }
terminal-no-button = Şimdiye kadarki hiçbir mesajda bu düğme yok.
terminal-long-name = Bir ad en fazla { $limit } karakter olabilir.
terminal-private = (bunu yalnızca sen görebilirsin)
terminal-saved = { $path } olarak kaydedildi
terminal-not-saved = { $name } kaydedilemedi: { $cause }
